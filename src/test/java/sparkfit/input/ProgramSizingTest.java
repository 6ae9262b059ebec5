package sparkfit.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sparkfit.Advisor;
import sparkfit.engine.Advice;
import sparkfit.engine.Finding;

/** A Python program's own settings win over those of its command. */
class ProgramSizingTest {
    private static final Advisor ADVISOR = Advisor.builder().build();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {"builder.config(\"spark.executor.cores\", \"16\")", "conf = {'spark.executor.memory': heap}"})
    void aProgramThatSizesItselfIsNotResized(String code) throws IOException {
        Advice advice = adviseOn(code);

        assertThat(advice.changes()).isEmpty();
        assertThat(advice.findings()).extracting(Finding::rule).contains("not-checked");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "  # builder.config(\"spark.executor.cores\", \"16\")",
                "cores = conf.get('spark.executor.cores', '1')",
                "builder.config('spark.app.name', 'etl')"
            })
    void anyOtherIs(String code) throws IOException {
        assertThat(adviseOn(code).conf()).containsEntry("spark.executor.cores", "5");
    }

    @Test
    void aProgramTooLargeToSearchIsUnknown() throws IOException {
        Advice advice = adviseOn("x = 1\n".repeat(300_000));

        assertThat(advice.changes()).isEmpty();
        assertThat(advice.findings()).extracting(Finding::rule).contains("unresolved-value");
    }

    private Advice adviseOn(String code) throws IOException {
        Files.writeString(folder.resolve("etl.py"), code + "\n");
        return ADVISOR.advise(
                        Files.writeString(
                                folder.resolve("run.sh"),
                                "spark-submit --master yarn --num-executors 6 --executor-cores 16 --executor-memory 60g etl.py\n"))
                .get(0);
    }
}
