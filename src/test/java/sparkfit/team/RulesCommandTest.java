package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sparkfit.cli.Run;

class RulesCommandTest {
    @TempDir
    Path folder;

    @Test
    void aNewRulePassesItsCasesAndIsNeverOverwritten() throws IOException {
        Path rules = folder.resolve("new/rules");
        Run.of("rules", "new", "acme-max-cores", rules).result();
        assertThat(Run.of("rules", "test", rules).result()).isEqualTo("2 passed, 0 failed\n");

        Files.delete(rules.resolve("acme-max-cores.drl"));
        assertThat(Run.of("rules", "new", "acme-max-cores", rules).problem()).contains("exists already");
        assertThat(rules.resolve("acme-max-cores.drl")).doesNotExist();
    }

    @Test
    void aFailingCaseShowsItsDifference() throws IOException {
        Run.of("rules", "new", "acme-max-cores", folder).result();
        Path rule = folder.resolve("acme-max-cores.drl");
        Files.writeString(rule, Files.readString(rule).replace("cores > 4", "cores > 3"));

        Run run = Run.of("rules", "test", folder);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out())
                .contains("acme-max-cores.cases.yaml:5: five cores are reported and become four")
                .contains(
                        "spark.executor.cores: expected 4, but got 3",
                        "expected no acme-max-cores",
                        "0 passed, 2 failed");
    }

    @Test
    void aCaseCannotPassByNamingNoRuleOrCheckingNothing() throws IOException {
        TeamFolder team = new TeamFolder(folder);

        team.file("a.yaml", TeamFolder.CLUSTER + "cases: [{name: a, expect: {absent: [fat-executer]}}]");
        assertThat(Run.of("rules", "test", folder).problem()).contains("a.yaml:2", "did you mean fat-executor?");

        team.file("a.yaml", TeamFolder.CLUSTER + "cases: [{name: a, expect: {absent: []}}]");
        assertThat(Run.of("rules", "test", folder).problem()).contains("checks nothing");
    }

    @Test
    void theSampleRulesPassTheirCases() {
        assertThat(Run.of("rules", "test", "samples/team-rules").result()).isEqualTo("6 passed, 0 failed\n");
    }

    @Test
    void theListShowsWhatIsOffAndWhatIsReplaced() throws IOException {
        new TeamFolder(folder)
                .rules(TeamFolder.limit("fat-executor", "cores > 8"))
                .file("policy.yaml", "rules: {heap-cap: off}");

        String list = Run.in(Map.of("SPARKFIT_RULES", folder.toString()), false, "rules", "list")
                .result();

        assertThat(list)
                .containsPattern("fat-executor +warning +on +"
                        + Pattern.quote(folder.resolve("rules.drl").toString()))
                .containsPattern("fat-executor +warning +replaced +rules/cores.drl")
                .containsPattern("heap-cap +warning +off +rules/memory.drl +The heap is too large");
    }

    @Test
    void explainGivesTheThresholdsInForceOrTheNearestId() {
        assertThat(Run.of("rules", "explain", "heap-cap").result())
                .contains("Checks", "Why", "heap.max: 31g", "Example");
        assertThat(Run.of("rules", "explain", "heapcap").problem()).contains("did you mean heap-cap?");
    }

    @Test
    void theTraceTellsWhatFiredAndWhyNearerShapesLost() {
        Run run = Run.of("advise", "samples/fat-executors.yaml", "--trace");

        assertThat(run.err())
                .contains("[fat-executor] on Leeway", "Shape(6 x 16 cores, 60g heap + 6g overhead)")
                .containsPattern("6 x 16 cores.* lost: objected to by container-too-large, fat-executor, heap-cap")
                .contains("17 x 5 cores, 19g heap + 2g overhead won");
        assertThat(run.out())
                .isEqualTo(Run.of("advise", "samples/fat-executors.yaml").out());
    }

    @Test
    void theReferenceInTheManualIsCurrent() {
        assertThat(Path.of("docs/rules.md"))
                .as("regenerate it as its first lines say")
                .hasContent(Run.of("rules", "list", "--markdown").result());
    }
}
