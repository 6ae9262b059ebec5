package sparkfit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/** A shell with the real launcher on its PATH. The launcher's jar stands for the classes under test. */
public record Shell(Path home) {
    /** Lays the folder out as a release. */
    public static Shell install(Path home) throws IOException {
        copy(Path.of("bin/sparkfit"), home.resolve("bin/sparkfit"));
        copy(Path.of("rules"), home.resolve("rules"));
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
        attributes.put(
                Attributes.Name.CLASS_PATH,
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(entry -> Path.of(entry).toUri().toString())
                        .collect(joining(" ")));
        Path jar = Files.createDirectories(home.resolve("lib")).resolve("sparkfit.jar");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
        return new Shell(home);
    }

    /** Copies a file, or a folder with all that is in it. */
    public static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        try (Stream<Path> all = Files.walk(from)) {
            for (Path path : all.toList()) {
                Files.copy(path, to.resolve(from.relativize(path)), StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
    }

    /** Runs the script in the folder. It goes through a file, so that no locale has a say in its bytes. */
    public Run run(Path folder, String script) throws IOException, InterruptedException {
        Path file = Files.writeString(home.resolve("lib/script"), script);
        Path errors = home.resolve("lib/errors");
        ProcessBuilder shell = new ProcessBuilder("sh", file.toString())
                .directory(folder.toFile())
                .redirectError(errors.toFile());
        Path java = Path.of(System.getProperty("java.home"));
        shell.environment()
                .putAll(Map.of(
                        "PATH",
                        String.join(File.pathSeparator, home + "/bin", java + "/bin", System.getenv("PATH")),
                        "JAVA_HOME",
                        java.toString(),
                        "JAR",
                        home + "/lib/sparkfit.jar",
                        "SPARKFIT_JAVA_OPTS",
                        "-XX:TieredStopAtLevel=1",
                        "CI",
                        "true"));
        Process process = shell.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, new String(Files.readAllBytes(errors), UTF_8));
    }
}
