package sparkfit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassArchiveTest {
    @ParameterizedTest
    @CsvSource({"cache, 1", "tries/no-folder, 0"})
    void anArchiveThatCannotBeWrittenIsTriedAtMostOnce(String cache, int tries, @TempDir Path home) throws Exception {
        Shell shell = Shell.install(home);
        Path log = Files.createFile(home.resolve("tries"));
        Path failing = Files.writeString(home.resolve("bin/archive-classes"), "#!/bin/sh\necho try >>tries\nexit 1\n");
        Files.setPosixFilePermissions(failing, PosixFilePermissions.fromString("rwx------"));

        Run runs = shell.run(home, ("CI= SPARKFIT_CACHE=" + cache + " sparkfit --version\n").repeat(3));

        assertThat(runs.result()).hasLineCount(3);
        assertThat(Files.readAllLines(log)).hasSize(tries);
    }
}
