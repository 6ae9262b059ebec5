package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sparkfit.team.TeamFolder.SOUND_JOB;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sparkfit.Advisor;
import sparkfit.RuleFolder;
import sparkfit.engine.Advice;
import sparkfit.engine.Finding;
import sparkfit.input.description.RuleCase;
import sparkfit.rules.RuleDoc;

/** A team's copy of a built-in file stands in its place. */
class CopiedFilesTest {
    private static final RuleFolder BUILT_IN = new RuleFolder(Path.of("rules"));
    private static final String NO_ADAPTIVE = "{conf: {spark.sql.adaptive.enabled: false}}";

    private TeamFolder team;

    @BeforeEach
    void newFolder(@TempDir Path folder) {
        team = new TeamFolder(folder);
    }

    @Test
    void uneditedCopiesOfEveryFileChangeNoAdvice() throws IOException {
        for (Path file : BUILT_IN.allFiles()) {
            if (file.toString().endsWith(".drl")) {
                team.copy(file.getFileName().toString(), text -> text.replace("\n", "\r\n"));
            }
        }
        Advisor copies = team.advisor();
        Advisor builtIn = Advisor.builder().build();
        List<RuleCase> cases = BUILT_IN.caseFiles().stream()
                .flatMap(file -> RuleCase.read(file).stream())
                .toList();

        assertThat(copies.rules())
                .filteredOn(rule -> rule.state() == RuleDoc.State.ON && !rule.locked())
                .allMatch(RuleDoc::team);
        assertThat(cases).hasSizeGreaterThan(300).allSatisfy(each -> {
            Advice expected = builtIn.advise(each.described());
            Advice actual = copies.advise(each.described());
            assertThat(actual.findings()).as(each.name()).isEqualTo(expected.findings());
            assertThat(actual.changes()).as(each.name()).isEqualTo(expected.changes());
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"sparkfit.builtin.recipe", "acme"})
    void anEditedRecipeTakesEffectInAnyPackage(String name) throws IOException {
        team.copy(
                "recipe.drl",
                text -> text.replace("sparkfit.builtin.recipe", name)
                        .replaceFirst("this.packsBetterThan.*", "cores < \\$layout.cores)"));

        // 15 cores hold 5 executors of 3, so six nodes hold 30, less one for the driver.
        assertThat(team.advise("{}").conf())
                .containsEntry("spark.executor.instances", "29")
                .containsEntry("spark.executor.cores", "3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sparkfit.builtin.partitions", "acme"})
    void aRuleDeletedFromTheCopyIsGoneAndItsIdStaysKnown(String name) throws IOException {
        assertThat(ids(team.file("policy.yaml", "{}").advise(NO_ADAPTIVE))).contains("adaptive-disabled");

        team.copy(
                        "partitions.drl",
                        text -> without("adaptive-disabled", text).replace("sparkfit.builtin.partitions", name))
                .file("policy.yaml", "rules: {adaptive-disabled: warning}");

        assertThat(ids(team.advise(NO_ADAPTIVE))).doesNotContain("adaptive-disabled");
    }

    @Test
    void aCopyLeavesTheRulesOfOtherFilesThatShareItsIds() throws IOException {
        team.copy("partitions.drl", text -> text);

        // Both this file and fit.drl have rules with this id.
        assertThat(team.advise("{}").conf()).containsEntry("spark.executor.instances", "17");
    }

    @Test
    void aFileWithFewOfTheRulesReplacesOnlyTheirIds() throws IOException {
        team.copy(
                "recipe.drl",
                text -> text.replaceAll("(?ms)^rule [^\n]*\n  @id\\(\"(?!recipe-split).*?^end$", "")
                        .replace("policy.number(\"heap.max\")", "10 * 1024"));

        assertThat(team.advisor().rules())
                .filteredOn(rule -> rule.state() == RuleDoc.State.REPLACED)
                .extracting(RuleDoc::id)
                .containsExactly("recipe-split");
        assertThat(team.advise("{}").conf()).containsEntry("spark.executor.memory", "10g");
    }

    @Test
    void anEditBesideLockedRulesTakesEffect() throws IOException {
        team.copy("fit.drl", text -> without("unset-count", text));
        String uncounted = "{conf: {spark.executor.cores: 5, spark.executor.memory: 19g}}";

        assertThat(ids(TeamFolder.advise(Advisor.builder().build(), uncounted))).contains("unset-count");
        assertThat(ids(team.advise(uncounted))).doesNotContain("unset-count");
    }

    @Test
    void aLockedRuleDeletedFromTheCopyStillGuards() throws IOException {
        team.copy("fit.drl", text -> without("container-too-large", text));

        assertThat(ids(team.advise("{conf: {spark.executor.memory: 100g}}"))).contains("container-too-large");
    }

    @Test
    void anEditedLockedRuleIsRefusedByName() throws IOException {
        team.copy("unknown.drl", text -> text.replace("@locked", ""));

        assertThatThrownBy(() -> team.advise(SOUND_JOB))
                .hasMessageMatching(
                        ".*unknown.drl:\\d+: rule \".+\" differs from the built-in rule, which is locked.*");
    }

    @Test
    void aTeamsOwnCheckRunsBesideACopyThatHoldsItsId() throws IOException {
        team.copy("cores.drl", text -> text)
                .file("a.drl", TeamFolder.HEADER + TeamFolder.limit("fat-executor", "cores > 4"));

        assertThat(team.advise(SOUND_JOB).conf()).containsEntry("spark.executor.cores", "4");
    }

    @Test
    void twoCopiesOfOneFileAreRefused() throws IOException {
        team.copy("recipe.drl", text -> text)
                .file("second.drl", TeamFolder.builtIn("recipe.drl").replace("sparkfit.builtin.recipe", "acme"));

        assertThatThrownBy(team::advisor).hasMessageContainingAll("second file", "recipe.drl:", "second.drl:");
    }

    private static String without(String id, String text) {
        return text.replaceAll("(?ms)^rule [^\n]*\n  @id\\(\"" + id + "\"\\).*?^end$", "");
    }

    private static List<String> ids(Advice advice) {
        return advice.findings().stream().map(Finding::rule).toList();
    }
}
