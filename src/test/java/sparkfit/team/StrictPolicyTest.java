package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sparkfit.Advisor;
import sparkfit.engine.Advice;
import sparkfit.engine.Finding;
import sparkfit.facts.Severity;
import sparkfit.input.description.Description;

/** A team can make the quiet rules strict, and cannot lift the rules that keep a job running. */
class StrictPolicyTest {
    @TempDir
    Path folder;

    @Test
    void smallDeparturesWarnAgain() throws IOException {
        Advice advice = advise("quiet: {grossFactor: 1}\npartitions: {warnPerSlot: 2}", """
                job:
                  conf: {spark.executor.instances: 20, spark.executor.cores: 6, spark.executor.memory: 32g}
                  pin: [spark.executor.cores, spark.executor.memory]
                """);

        assertThat(advice.findings())
                .filteredOn(finding -> finding.severity() == Severity.WARNING)
                .extracting(Finding::rule)
                .containsExactlyInAnyOrder("fat-executor", "heap-cap", "too-few-partitions");
    }

    @Test
    void aHeldBackCureIsShownWithWhatToState() throws IOException {
        Advice advice = advise("rules: {thin-executor: error}", """
                job:
                  conf: {spark.executor.instances: 20, spark.executor.cores: 1, spark.executor.memory: 2g}
                  ignore: {unproven-fit: we know best}
                """);

        assertThat(advice.changes()).isEmpty();
        assertThat(advice.findings().get(0).fix()).contains("4 x 5 cores, 10g heap", "state the nodes");
    }

    @Test
    void theGuardCannotBeSwitchedOff() {
        assertThatThrownBy(() -> advise("rules: {unproven-fit: off}", "job: {}"))
                .hasMessageContaining("cannot be off");
    }

    private Advice advise(String policy, String description) throws IOException {
        Advisor advisor = Advisor.builder()
                .policy(Files.writeString(folder.resolve("policy.yaml"), policy))
                .build();
        return advisor.advise(Description.parse(description, "job.yaml").jobs().get(0));
    }
}
