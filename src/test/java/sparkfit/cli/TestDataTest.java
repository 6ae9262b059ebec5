package sparkfit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nobody acts on a warning about a config that only a test reads. */
class TestDataTest {
    private static final String OWN_FILE = "nightly:\n  executor_cores: 12\n  executor_memory: 24g\n";

    @Test
    void aTeamsOwnFileUnderSrcTestIsListedAndJudgedOnlyWhenNamed(@TempDir Path folder) throws IOException {
        Path fixture =
                Files.createDirectories(folder.resolve("src/test/resources")).resolve("jobs.yaml");
        Files.writeString(fixture, OWN_FILE);
        Files.writeString(folder.resolve("jobs.yaml"), OWN_FILE);

        assertThat(Run.of("audit", folder).result()).contains("1 job: 1 with warnings", "Read 1 of 2 files");
        assertThat(Run.of("advise", fixture).result()).contains("fat-executor");
    }
}
