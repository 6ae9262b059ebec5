package sparkfit.engine.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OccasionTest {
    private static final String RULES = """
            package occasions
            import java.util.List
            import sparkfit.facts.*
            rule "On a run" when Run() then end
            rule "Under test" when %s then end
            """;

    @TempDir
    Path cache;

    @ParameterizedTest
    @CsvSource({
        "observed.drl, RUNS",
        "stages.drl, RUNS",
        "failures.drl, RUNS",
        "databricks.drl, MANAGED_WORKERS",
        "memory.drl,"
    })
    void mostJobsAreSparedTheRulesOnRunsAndManagedWorkers(String name, Occasion expected) throws IOException {
        assertThat(occasionOf(Files.readString(Path.of("rules", name)))).isEqualTo(Optional.ofNullable(expected));
    }

    @ParameterizedTest
    @CsvSource({
        "Job() Metrics(), RUNS",
        "Job() exists Symptom(), RUNS",
        "Job(),",
        "Job() not Metrics(),",
        "Metrics() or Job(),",
        "List() from collect(Run()),",
        "ManagedWorkers(),"
    })
    void aFileWaitsForAnOccasionOnlyIfNoRuleOfItCanFireWithout(String conditions, Occasion expected) {
        List<RuleFile> files = List.of(new RuleFile("rules.drl", RULES.formatted(conditions), false));

        assertThat(Contents.read(RuleCompiler.compile(files).contents(), files).occasion())
                .isEqualTo(expected);
    }

    private Optional<Occasion> occasionOf(String text) {
        return CompiledPackage.of(List.of(new RuleFile("rules.drl", text, false)), new RuleCache(cache, () -> "test"))
                .get(0)
                .occasion();
    }
}
