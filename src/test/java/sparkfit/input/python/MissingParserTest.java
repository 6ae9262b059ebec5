package sparkfit.input.python;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MissingParserTest {
    /** The native library is loaded once in a process, so this takes a process of its own. */
    @Test
    void withNoTemporaryFolderPythonIsListedAndTheRestIsRead(@TempDir Path top) throws IOException {
        String dag = "from ours import SparkTask\nSparkTask(executor_memory='8g')\n";
        Files.writeString(top.resolve("first.py"), dag);
        Files.writeString(top.resolve("second.py"), dag);
        Files.writeString(top.resolve("job.sh"), "spark-submit --executor-memory 8g job.jar\n");

        Process audit = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.io.tmpdir=" + top.resolve("job.sh/missing"),
                        "-Dsparkfit.rules=" + Path.of("rules").toAbsolutePath(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        "sparkfit.cli.Main",
                        "audit",
                        top.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(audit.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("first.py:2: sets executor_memory", "second.py:2: sets executor_memory", "Read 1 of 3 files")
                .doesNotContain("Exception", "\tat ");
    }
}
