package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sparkfit.engine.Advice;
import sparkfit.engine.Finding;

/** A team's rule that sets the executors' size after the choice is bound by the same promises as one before it. */
class SettleRulesTest {
    @Test
    void theRestOfTheShapeFollows(@TempDir Path folder) throws IOException {
        Advice advice = requiring(folder, "spark.executor.memory", "8g")
                .advise("{conf: {spark.executor.instances: 4, spark.executor.cores: 4, spark.executor.memory: 16g}}");

        // 16 slots of 4g, as before
        assertThat(advice.conf())
                .containsEntry("spark.executor.memory", "8g")
                .containsEntry("spark.executor.cores", "2")
                .containsEntry("spark.executor.instances", "8");
    }

    @Test
    void noTaskIsStarved(@TempDir Path folder) throws IOException {
        Advice advice = requiring(folder, "spark.executor.memory", "8g")
                .advise("{conf: {spark.executor.instances: 4, spark.executor.cores: 1, spark.executor.memory: 30g}}");

        assertThat(advice.changes()).isEmpty();
        assertThat(advice.findings()).extracting(Finding::rule, Finding::fixed).contains(tuple("acme-late", false));
    }

    private static TeamFolder requiring(Path folder, String key, String value) throws IOException {
        return new TeamFolder(folder).rules("""
                rule "Late" @id("acme-late") agenda-group "settle"
                when
                  Chosen()
                then
                  report.require("%s", "%s", "Why.");
                end
                """.formatted(key, value));
    }
}
