package sparkfit.facts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnknownWordingTest {
    private static final Origin LINE = new Origin("job.yaml", 1);

    @ParameterizedTest
    @CsvSource({
        "$1, true",
        "${MEM}, true",
        "<MEM>, true",
        "{{ params.mem }}, true",
        "<blank>, false",
        "4g, false",
        "$(<hidden>), false",
        "SPARK_CONF_DIR, false"
    })
    void onlyAVariableGetsTheHint(String text, boolean hinted) {
        Unresolved value = new Unresolved(List.of("spark.executor.memory"), text, false, LINE);

        assertThat(Unresolved.hint(List.of(value)).contains("--var")).isEqualTo(hinted);
    }

    @ParameterizedTest
    @CsvSource({"what a template adds, What a template adds", "spec.executor.affinity, spec.executor.affinity"})
    void onlyAPhraseGetsACapital(String name, String subject) {
        assertThat(Unmodelled.placement(name, LINE).subject()).isEqualTo(subject);
    }
}
