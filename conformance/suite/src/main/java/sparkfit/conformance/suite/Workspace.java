package sparkfit.conformance.suite;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A checkout whose modules are built, and the folder for what one run leaves behind. */
public record Workspace(Path root, Path output) {
    /** The launcher empties the folder before each run. */
    static Workspace fromLauncher() throws IOException {
        Path root = Path.of(System.getProperty("sparkfit.root"));
        return new Workspace(root, Files.createDirectories(root.resolve("conformance/target/run")));
    }

    /** The real command, with the built-in rules alone. */
    public ProcessBuilder sparkfit(String... arguments) {
        List<String> command =
                new ArrayList<>(List.of(root.resolve("bin/sparkfit").toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().remove("SPARKFIT_RULES");
        return builder;
    }

    /** A JVM on one module's class path that stays on loopback and in the output folder. */
    public ProcessBuilder java(String module, String mainClass) throws IOException {
        Path target = root.resolve("conformance").resolve(module).resolve("target");
        String classPath =
                target.resolve("classes") + File.pathSeparator + Files.readString(target.resolve("classpath.txt"));
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-Xmx1g", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
        command.add("--add-opens=java.base/java.lang=ALL-UNNAMED");
        command.add("--add-opens=java.base/sun.nio.ch=ALL-UNNAMED");
        command.add("-Djava.io.tmpdir=" + Files.createDirectories(output.resolve("tmp")));
        command.addAll(List.of("-cp", classPath, mainClass));
        ProcessBuilder builder = new ProcessBuilder(command).directory(output.toFile());
        // Spark takes defaults from these.
        builder.environment().keySet().removeIf(name -> name.matches("(_?SPARK|HADOOP|YARN)_.*"));
        builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
        builder.environment().put("SPARK_LOCAL_HOSTNAME", "127.0.0.1");
        return builder;
    }
}
