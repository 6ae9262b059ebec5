package sparkfit.conformance.suite.runs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import sparkfit.conformance.model.Wire;

/** Keeps logs that are fit to publish, each with the totals that Spark's replay gives for it. */
record Samples(Lab lab) {
    void save(Path log, String name) throws IOException {
        Path root = lab.workspace.root();
        Path sample =
                Files.createDirectories(root.resolve("samples/event-logs")).resolve(name + ".zstd");
        ProcessBuilder scrub = lab.java("runs", "sparkfit.conformance.runs.Scrub", log.toString(), sample.toString());
        if (Lab.exitOf(scrub.inheritIO()) != 0) {
            throw new IOException("could not scrub " + log);
        }
        Path totals = root.resolve("src/test/resources/spark-totals/" + name + ".json");
        Files.createDirectories(totals.getParent());
        Files.writeString(
                totals, Wire.JSON.writeValueAsString(lab.replay(sample).totals()) + "\n");
    }
}
