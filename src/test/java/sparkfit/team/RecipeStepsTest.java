package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sparkfit.cli.Run;

/** A team replaces, drops and reorders what the sizing does. */
class RecipeStepsTest {
    private static final String MEMORY_HEAVY = "{workload: [memory-heavy]}";
    private static final String LOW_OVERHEAD = "{conf: {spark.executor.instances: 10, spark.executor.cores: 3,"
            + " spark.executor.memory: 9g, spark.executor.memoryOverhead: 384m}}";

    private TeamFolder team;

    @BeforeEach
    void newFolder(@TempDir Path folder) {
        team = new TeamFolder(folder);
    }

    @Test
    void theSamplePassesItsCases() {
        assertThat(Run.of("rules", "test", "samples/wide-executors").result()).isEqualTo("5 passed, 0 failed\n");
    }

    @Test
    void stepsAreListedApartFromChecks() {
        String[] tables = Run.of("rules", "list").result().split("\n\n", -1);

        assertThat(tables[0]).contains("fat-executor").doesNotContain("recipe-cores");
        assertThat(tables[1]).contains("recipe-cores").doesNotContain("fat-executor");
    }

    @Test
    void noJobIgnoresAStep() throws IOException {
        team.file("policy.yaml", "{}");

        assertThat(team.advise("{workload: [memory-heavy], ignore: {recipe-workload: tried}}")
                        .conf())
                .containsEntry("spark.executor.cores", "4");
    }

    @Test
    void anOptionalStepCanBeOff() throws IOException {
        team.file("policy.yaml", "rules: {recipe-workload: off}\ncores: {memoryHeavy: 3}");

        assertThat(team.trace(MEMORY_HEAVY)).contains("Recipe(17 x 5 cores").doesNotContain("[recipe-workload]");
    }

    @Test
    void thePolicyLimitsTheExecutorsOfANode() throws IOException {
        team.file("policy.yaml", "recipe: {maxPerNode: 2}");

        // Half of 63g is 28g + 3g, and the driver displaces one of the twelve.
        assertThat(team.advise("{}").conf())
                .containsEntry("spark.executor.instances", "11")
                .containsEntry("spark.executor.memory", "28g");
    }

    @Test
    void theOrderOfPreferenceDecidesAndTheTraceNamesIt() throws IOException {
        team.file("policy.yaml", "{}");
        assertThat(team.advise(LOW_OVERHEAD).conf()).containsEntry("spark.executor.cores", "3");
        assertThat(team.trace(LOW_OVERHEAD)).contains("overhead-too-low; decided by warnings");

        team.file("policy.yaml", "preference: [errors, team-objections, warnings, scale, more-cores]");
        assertThat(team.advise(LOW_OVERHEAD).conf()).containsEntry("spark.executor.cores", "5");
    }

    @Test
    void aCriterionMayOutrankWarnings() throws IOException {
        String fat = "{conf: {spark.executor.instances: 4, spark.executor.cores: 7, spark.executor.memory: 14g}}";
        team.file("policy.yaml", "{}");
        assertThat(team.advise(fat).conf()).containsEntry("spark.executor.cores", "5");

        team.file("policy.yaml", "preference: [errors, same-cores]");
        assertThat(team.advise(fat).conf()).containsEntry("spark.executor.cores", "7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            preference: [errors, more-coers]       | did you mean more-cores?
            preference: [warnings, errors]         | errors must stay first
            preference: [errors, scale, scale]     | scale is listed twice
            rules: {recipe-cores: off}             | recipe-cores is a step that other rules build on, so it cannot be off
            rules: {recipe-memory: error}          | has no severity
            """)
    void aPolicyThatWouldBreakTheAdviceIsRefused(String policy, String complaint) throws IOException {
        team.file("policy.yaml", policy);

        assertThatThrownBy(team::advisor).hasMessageContainingAll("policy.yaml:1", complaint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            derive  | Job()                     | new Reserve(2, 0, 0)      | recipe-reserve | recipe.drl
            derive  | Job()                     | new Leeway(2)             | leeway         | quiet.drl
            propose | $l : Layout(cores == 3)   | new Recipe("cores", $l)   | recipe-cores   | recipe.drl
            propose | $i : SizingInput()        | $i.target(0)              | target-scale   | candidates.drl
            """)
    void aSecondResultOfAStepNamesBothRules(String stage, String when, String fact, String step, String builtIn)
            throws IOException {
        team.rules(step("", stage, when, "insert(" + fact + ");"));

        assertThatThrownBy(() -> team.advise("{}"))
                .hasMessageContainingAll("the step " + step + " takes one", "\"Ours\"", "rules.drl:", builtIn + ":");
    }

    @ParameterizedTest
    @CsvSource({
        "recipe-reserve, derive",
        "leeway, derive",
        "target-needs, propose",
        "recipe-split, propose",
        "recipe-widths, propose",
        "recipe-cores, propose",
        "target-scale, propose",
        "candidate-widths, propose",
        "candidate-as-is, propose"
    })
    void aStepThatGivesNothingIsNamed(String id, String stage) throws IOException {
        team.rules(step(id, stage, "Job(name == \"another\")", ""))
                .file("policy.yaml", "rules: {candidate-shaved: off}");

        assertThatThrownBy(() -> team.advise("{}"))
                .hasMessageContainingAll("rules.drl:", "the step " + id + " gives no");
    }

    @Test
    void twoFilesCannotReplaceOneStep() throws IOException {
        String rule = step("recipe-reserve", "derive", "Job()", "insert(new Reserve(2, 0, 0));");
        team.rules(rule).file("more.drl", TeamFolder.HEADER.replace("acme", "other") + rule);

        assertThatThrownBy(team::advisor).hasMessageContainingAll("recipe-reserve", "rules.drl:", "more.drl:");
    }

    @ParameterizedTest
    @CsvSource({"recipe.drl", "candidates.drl"})
    void theRulesDecideInTheirConditions(String file) throws IOException {
        String text = TeamFolder.builtIn(file);

        assertThat(text.lines()).allMatch(line -> line.length() <= 120);
        assertThat(Pattern.compile("(?ms)^then$(.*?)^end$").matcher(text).results())
                .isNotEmpty()
                .allSatisfy(then -> assertThat(then.group(1))
                        .doesNotContainPattern("\\b(if|for|while|switch)\\b|\\?")
                        .matches("([^;]*;){1,2}\\s*"));
    }

    private static String step(String id, String stage, String when, String then) {
        return "import sparkfit.sizing.*\nrule \"Ours\"\n  %s agenda-group \"%s\"\nwhen\n  %s\nthen\n  %s\nend\n"
                .formatted(id.isEmpty() ? "" : "@id(\"" + id + "\")", stage, when, then);
    }
}
