package sparkfit.conformance.suite.fleet;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sparkfit.conformance.model.Wire;

/** Job and problem objects as sorted text, with the folder of logs taken out of every path. */
record Results(List<String> jobs, List<String> problems) {
    static Results ofAudit(Path report, String logs) throws IOException {
        JsonNode json = Wire.JSON.readTree(report.toFile());
        return new Results(sorted(json.required("jobs"), logs), sorted(json.required("problems"), logs));
    }

    static Results ofFleet(Path output, String logs) throws IOException {
        return new Results(
                sorted(lines(output.resolve("jobs")), logs), sorted(lines(output.resolve("problems")), logs));
    }

    /** Throws at the first object that differs. */
    void requireEqualTo(Results audit) {
        requireEqual(jobs, audit.jobs);
        requireEqual(problems, audit.problems);
    }

    private static void requireEqual(List<String> fleet, List<String> audit) {
        for (int index = 0; index < Math.max(fleet.size(), audit.size()); index++) {
            String got = index < fleet.size() ? fleet.get(index) : "nothing";
            String expected = index < audit.size() ? audit.get(index) : "nothing";
            Mismatch.unless(got.equals(expected), "Spark has\n" + got + "\nwhere audit has\n" + expected);
        }
    }

    private static List<JsonNode> lines(Path folder) throws IOException {
        List<JsonNode> objects = new ArrayList<>();
        try (DirectoryStream<Path> parts = Files.newDirectoryStream(folder, "part-*")) {
            for (Path part : parts) {
                for (String line : Files.readAllLines(part)) {
                    objects.add(Wire.JSON.readTree(line));
                }
            }
        }
        return objects;
    }

    private static List<String> sorted(Iterable<JsonNode> objects, String logs) {
        List<String> texts = new ArrayList<>();
        objects.forEach(object -> texts.add(object.toString().replace(logs + "/", "")));
        texts.sort(null);
        return texts;
    }
}
