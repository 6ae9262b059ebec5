package sparkfit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --exclude} on the commands that take named files. */
class ExcludeTest {
    private static final Path FAT = Path.of("samples/fat-executors.yaml").toAbsolutePath();
    private static final String THIN = "samples/thin-executors.yaml";

    @ParameterizedTest
    @ValueSource(strings = {"samples/fat-executors.yaml", "fat-*.yaml", "samples/f*"})
    void fixLeavesOutAFileHoweverItIsNamed(String glob) {
        assertThat(Run.of("fix", FAT, THIN, "--exclude", glob, "--diff").result())
                .contains(THIN)
                .doesNotContain("fat-executors");
    }

    @ParameterizedTest
    @ValueSource(strings = {"advise", "fix"})
    void leavingOutEveryFileIsAMistake(String command) {
        assertThat(Run.of(command, "no-such-job.yaml", "--exclude", "*.yaml").problem())
                .contains("every file");
    }

    @Test
    void aLogDoesNotPassToTheOneFileThatIsLeft() {
        String log = "samples/event-logs/spill.zstd";

        assertThat(Run.of("fix", FAT, THIN, "--exclude", "fat-*", "--event-log", log, "--diff")
                        .out())
                .isEqualTo(Run.of("fix", THIN, "no-such-job.yaml", "--event-log", log, "--diff")
                        .out())
                .isNotEqualTo(Run.of("fix", THIN, "--event-log", log, "--diff").out());
    }
}
