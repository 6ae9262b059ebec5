package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static sparkfit.team.TeamFolder.SOUND_JOB;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sparkfit.cli.Run;
import sparkfit.engine.Advice;
import sparkfit.engine.Finding;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Severity;

class PolicyTest {
    private static final String FAT =
            "{conf: {spark.executor.instances: 2, spark.executor.cores: 8, spark.executor.memory: 16g}}";

    private TeamFolder team;

    @BeforeEach
    void newFolder(@TempDir Path folder) {
        team = new TeamFolder(folder);
    }

    @Test
    void aThresholdIsOverridden() throws IOException {
        assertThat(team.file("policy.yaml", "cores: {max: 8}").advise(FAT).findings())
                .isEmpty();
    }

    @Test
    void aRuleThatIsOffOrInfoChangesNothing() throws IOException {
        Advice off = team.file("policy.yaml", "rules: {fat-executor: off}").advise(FAT);
        Advice info = team.file("policy.yaml", "rules: {fat-executor: info}").advise(FAT);

        assertThat(off.findings()).isEmpty();
        assertThat(off.changes()).isEmpty();
        assertThat(info.findings())
                .extracting(Finding::rule, Finding::severity)
                .containsExactly(tuple("fat-executor", Severity.INFO));
        assertThat(info.changes()).isEmpty();
    }

    @Test
    void anInfoRuleRaisedToAWarningMakesItsChange() throws IOException {
        Advice advice = team.file("policy.yaml", "rules: {adaptive-disabled: warning}")
                .advise("{conf: {spark.sql.adaptive.enabled: false, " + TeamFolder.SOUND_CONF + "}}");

        assertThat(advice.conf()).containsEntry("spark.sql.adaptive.enabled", "true");
    }

    @Test
    void aTeamsOwnThresholdSteersItsRule() throws IOException {
        team.rules(TeamFolder.limit("acme-count", "executors > policy.number(\"team.limits.executors\")"));

        Advice advice =
                team.file("policy.yaml", "team: {limits: {executors: 10}}").advise(SOUND_JOB);

        assertThat(advice.conf()).containsEntry("spark.executor.instances", "10");
    }

    @Test
    void thePolicyOptionIsLaidOverAFoldersPolicy(@TempDir Path other) throws IOException {
        team.file("policy.yaml", "cores: {max: 3}");
        Path policy = Files.writeString(other.resolve("mine.yaml"), "cores: {max: 4}");

        String explanation = Run.of("rules", "explain", "fat-executor", "--policy", policy, "--rules", team.path())
                .result();

        assertThat(explanation).contains("cores.max: 4");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "cores: {mxa: 4};                     did you mean max?",
                "partitons: {minPerSlot: 3};          did you mean partitions?",
                "rules: {thin-executer: off};         did you mean thin-executor?",
                "locked: [heapcap];                   did you mean heap-cap?",
                "rules: {heap-cap: warn};             did you mean warning?",
                "heap: {max: 31};                     no unit",
                "cores: {max: 0};                     must be from 1",
                "cores: {max: many};                  expected a number",
                "reserve: {memoryPercent: 150};       must be from 0 to 100",
                "cores: 4;                            must hold key: value pairs",
                "rules: {container-too-large: off};   cannot be off or info"
            })
    void aMistakeIsNamedWithItsLine(String line, String cause) throws IOException {
        team.file("policy.yaml", "# ours\n" + line);

        assertThatThrownBy(team::advisor)
                .isInstanceOf(ProblemException.class)
                .hasMessageStartingWith(team.path().resolve("policy.yaml") + ":2: ")
                .hasMessageContaining(cause);
    }
}
