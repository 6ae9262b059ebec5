package sparkfit.conformance.suite.fleet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What the rule in conformance/fleet-rules tells from inside the executors. */
record Witnesses(Path folder, Path stalled) {
    static Witnesses in(Path parent) throws IOException {
        return new Witnesses(Files.createDirectories(parent.resolve("witnesses")), parent.resolve("stalled"));
    }

    String javaOptions(boolean stall) {
        return "-Dwitness.folder=" + folder + (stall ? " -Dwitness.stalled=" + stalled : "");
    }

    /** Kills the executor that waits in the middle of its task, if there is one yet. */
    boolean killStalled(Process driver) throws IOException {
        List<String> ids = Files.isDirectory(stalled) ? names(stalled) : List.of();
        return driver.descendants()
                .filter(process -> ids.contains("" + process.pid()))
                .anyMatch(ProcessHandle::destroyForcibly);
    }

    /** How many executors ran the rules. Each must have loaded them once. */
    long executors() throws IOException {
        List<String> loadings = names(folder);
        long processes = loadings.stream()
                .map(name -> name.substring(0, name.indexOf('-')))
                .distinct()
                .count();
        Mismatch.unless(processes == loadings.size(), "an executor loaded the rules more than once: " + loadings);
        return processes;
    }

    private static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }
}
