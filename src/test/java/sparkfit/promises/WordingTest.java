package sparkfit.promises;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sparkfit.Advisor;
import sparkfit.engine.Finding;
import sparkfit.input.description.Description;

/** What a finding says about its fix must be true of this job. */
class WordingTest {
    private static final Advisor ADVISOR = Advisor.builder().build();

    @Test
    void aCureThatNoContainerHoldsIsNamed() {
        // 7g x 1.5 for the one slot
        assertThat(fixOf("heap-out-of-memory", """
                cluster: {yarn: {maximumAllocation: 8g}, nodes: {count: 6, cores: 16, memory: 64g}}
                job:
                  conf: {spark.executor.instances: 4, spark.executor.cores: 1, spark.executor.memory: 7g}
                  metrics: {heapOutOfMemory: 2}
                """))
                .startsWith("Not fixed")
                .contains("10752m heap", "a container can have at most 8g");
    }

    @Test
    void onlyPinsThatBearOnTheShapeAreBlamed() {
        assertThat(fixOf("fat-executor", """
                job:
                  conf: {spark.executor.instances: 4, spark.executor.cores: 12, spark.executor.memory: 16g, spark.driver.memory: 2g}
                  pin: [spark.executor.cores, spark.driver.memory]
                """)).isEqualTo("Not fixed: spark.executor.cores is pinned.");
    }

    @Test
    void anUnknownCountIsNotGivenAsOne() {
        assertThat(fixOf("fat-executor", """
                job:
                  conf: {spark.master: "spark://master:7077", spark.executor.cores: 10, spark.executor.memory: 20g}
                """)).isEqualTo("Run executors of 5 cores, 10g heap.");
    }

    private static String fixOf(String rule, String description) {
        return ADVISOR.advise(Description.parse(description, "job.yaml").jobs().get(0)).findings().stream()
                .filter(finding -> finding.rule().equals(rule))
                .map(Finding::fix)
                .findFirst()
                .orElseThrow();
    }
}
