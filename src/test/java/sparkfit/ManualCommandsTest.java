package sparkfit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs what the manual shows, in a copy of the samples. A line with {@code bin/sparkfit} must work as printed; one with
 * a bare {@code sparkfit} stands for the reader's own files. In a {@code console} block the output must match too.
 */
@DisabledOnOs(OS.WINDOWS)
class ManualCommandsTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(sh|console)\n(.*?)^```");
    private static final Pattern LINK = Pattern.compile("\\]\\(([^)#:]+)(#[^)]*)?\\)");

    @TempDir
    Path copy;

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md")),
                            docs.filter(page -> page.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void itsCommandsWork(Path page) throws Exception {
        install();
        for (MatchResult block : BLOCK.matcher(Files.readString(page)).results().toList()) {
            if (block.group(1).equals("console")) {
                for (String example : block.group(2).split("(?m)^(?=\\$ )", -1)) {
                    String[] commandAndOutput = example.split("\n", 2);
                    assertThat(run(commandAndOutput[0].substring(2)))
                            .as(commandAndOutput[0])
                            .isEqualTo(commandAndOutput[1]);
                }
            } else if (block.group(2).contains("bin/sparkfit")) {
                run(String.join(
                        "\n",
                        block.group(2)
                                .replace("\\\n", " ")
                                .lines()
                                .filter(line -> line.contains("bin/sparkfit") || line.startsWith("cd "))
                                .toList()));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void itsLinksLeadSomewhere(Path page) throws IOException {
        assertThat(LINK.matcher(Files.readString(page)).results().map(link -> page.resolveSibling(link.group(1))))
                .allMatch(Files::exists);
    }

    private void install() throws IOException {
        try (Stream<Path> samples = Files.walk(Path.of("samples"))) {
            for (Path sample : samples.toList()) {
                Files.copy(sample, copy.resolve(sample));
            }
        }
        Files.createDirectory(copy.resolve("docs"));
        // Exit 1 only means that there were findings.
        Path launcher = Files.writeString(
                Files.createDirectory(copy.resolve("bin")).resolve("sparkfit"),
                "#!/bin/sh\n\"$JAVA\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC sparkfit.cli.Main \"$@\" || [ $? = 1 ]\n");
        Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwx------"));
    }

    private String run(String script) throws IOException, InterruptedException {
        ProcessBuilder shell =
                new ProcessBuilder("sh", "-ec", script).directory(copy.toFile()).redirectErrorStream(true);
        shell.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        shell.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process process = shell.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as("%s%n%s", script, output).isZero();
        return output;
    }
}
