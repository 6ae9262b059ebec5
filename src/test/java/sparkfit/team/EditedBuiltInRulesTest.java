package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sparkfit.cli.Run;

/** An edited built-in file is compiled at run time, by another of Drools' compilers than the build's. */
class EditedBuiltInRulesTest {
    @TempDir
    Path copy;

    @BeforeEach
    void runOnACopy() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("rules"))) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, copy.resolve(Path.of("rules").relativize(file)));
            }
        }
        System.setProperty("sparkfit.rules", copy.toString());
    }

    @AfterEach
    void runOnTheOriginal() {
        System.clearProperty("sparkfit.rules");
    }

    @Test
    void theNextRunObeysAnEdit() throws IOException {
        edit("cores.drl", "they queue for", "they wait in line for");
        edit("policy.yaml", "max: 31g", "max: 16g");

        assertThat(Run.of("advise", "samples/fat-executors.yaml", "--format", "json")
                        .result())
                .contains("wait in line", "over the cap of 16g");
    }

    @Test
    void bothCompilersReadTheSameRulesAndPassEveryCase() throws IOException {
        String precompiled = Run.of("rules", "list", "--markdown").result();
        for (String name : files()) {
            edit(name, "\npackage ", "\n// edited\npackage ");
        }

        assertThat(Run.of("rules", "list", "--markdown").result()).isEqualTo(precompiled);
        assertThat(Run.of("rules", "test", copy).result()).matches("[1-9][0-9]+ passed, 0 failed\n");
    }

    @ParameterizedTest
    @MethodSource("files")
    void oneEditedFileWorksBesideThePrecompiledOthers(String name) throws IOException {
        edit(name, "\npackage ", "\n// edited\npackage ");

        assertThat(Run.of("rules", "test", copy).result()).matches("[1-9][0-9]+ passed, 0 failed\n");
    }

    static List<String> files() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("rules"))) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".drl"))
                    .toList();
        }
    }

    private void edit(String name, String from, String to) throws IOException {
        String text = Files.readString(copy.resolve(name));
        assertThat(text).contains(from);
        Files.writeString(copy.resolve(name), text.replace(from, to));
    }
}
