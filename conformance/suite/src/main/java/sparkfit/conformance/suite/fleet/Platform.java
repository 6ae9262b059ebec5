package sparkfit.conformance.suite.fleet;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import sparkfit.conformance.suite.Workspace;
import sparkfit.conformance.suite.runs.Lab;

/**
 * A folder of logs.
 *
 * @param bytes those that its made-up logs unpack to
 */
record Platform(Path folder, int logs, long bytes) {
    static Platform madeUp(Workspace workspace, String name, int logs, int meanTasks) throws IOException {
        Path folder = workspace.output().resolve(name);
        Path size = workspace.output().resolve(name + "-size.txt");
        Path target = workspace.root().resolve("target");
        ProcessBuilder writer = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                target.resolve("test-classes") + File.pathSeparator + target.resolve("sparkfit.jar"),
                "sparkfit.bench.PlatformLogs",
                folder.toString(),
                "" + logs,
                "" + meanTasks);
        if (Lab.exitOf(writer.inheritIO().redirectOutput(size.toFile())) != 0) {
            throw new IOException("the logs could not be written");
        }
        return new Platform(folder, logs, Long.parseLong(Files.readString(size).strip()));
    }

    /** Adds real logs, and what else a real folder holds: two logs that cannot be read, among others that can. */
    Platform untidy(Workspace workspace) throws IOException {
        Path samples = workspace.root().resolve("samples/event-logs");
        try (Stream<Path> real = Files.walk(samples)) {
            for (Path file : real.toList()) {
                Files.copy(file, folder.resolve("real").resolve(samples.relativize(file)));
            }
        }
        List<String> lines = Files.readAllLines(folder.resolve("team-0/application_1700000000000_1"));
        String whole = String.join("\n", lines) + "\n";
        Files.writeString(folder.resolve("cut short [1], 50%.inprogress"), whole.substring(0, whole.length() / 2));
        Files.writeString(folder.resolve("damaged"), lines.get(0) + "\n{\"Event\":\n" + whole);
        Files.writeString(folder.resolve("NOTES"), "This is no log.\n");
        Files.writeString(
                Files.createDirectory(folder.resolve("eventlog_v2_gap")).resolve("events_2_gap"), whole);
        Path rolled = Files.createDirectory(folder.resolve("eventlog_v2_rolled"));
        Files.write(rolled.resolve("events_1_rolled"), lines.subList(0, lines.size() / 2));
        Files.write(rolled.resolve("events_2_rolled"), lines.subList(lines.size() / 2, lines.size()));
        Files.createFile(rolled.resolve("appstatus_rolled"));
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("download.zip")))) {
            zip.putNextEntry(new ZipEntry("application_1_1"));
            Files.copy(folder.resolve("team-0/application_1700000000000_1"), zip);
        }
        return this;
    }
}
