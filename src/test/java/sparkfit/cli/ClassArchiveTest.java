package sparkfit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassArchiveTest {
    /** The launcher's trace shows each start of the background process, which fails here because it is not installed. */
    @ParameterizedTest
    @CsvSource({"cache, 1", "file/cache, 0"})
    void anArchiveThatCannotBeWrittenIsTriedAtMostOnce(String cache, int tries, @TempDir Path home) throws Exception {
        Files.writeString(home.resolve("file"), "no folder");
        String launch = "CI= SPARKFIT_CACHE=" + cache + " sh -x bin/sparkfit --version\n";

        Run runs = Shell.install(home).run(home, launch.repeat(3));

        assertThat(runs.result()).hasLineCount(3);
        assertThat(runs.err().lines().filter(line -> line.contains("+ nohup"))).hasSize(tries);
    }
}
