package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sparkfit.team.TeamFolder.SOUND_CONF;
import static sparkfit.team.TeamFolder.SOUND_JOB;
import static sparkfit.team.TeamFolder.advise;
import static sparkfit.team.TeamFolder.limit;
import static sparkfit.team.TeamFolder.rule;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sparkfit.Advisor;
import sparkfit.engine.Advice;
import sparkfit.engine.Finding;

/** Of many team rules, only those that a job could match are loaded, and the advice is the same. */
class DormantRulesTest {
    private static final String FOUND = "report.finding(\"\", \"found\");";

    private TeamFolder team;

    @BeforeEach
    void manyRulesThatNoJobMatches(@TempDir Path folder) throws IOException {
        team = new TeamFolder(folder)
                .rules(IntStream.range(0, 31)
                        .mapToObj(index -> limit("acme-wide-" + index, "cores > " + (100 + index)))
                        .toArray(String[]::new));
    }

    @Test
    void aRuleThatCannotMatchIsNotLoaded() throws IOException {
        team.packages(List.of(rule("acme-broken", "Job(name == \"other\") Config(number(\"no.key\") > 1)", FOUND)));
        Advisor advisor = team.advisorForFewJobs();

        assertThat(ownRules(advise(advisor, SOUND_JOB))).isEmpty();
        assertThatThrownBy(() -> advise(advisor, "{name: other}")).hasMessageContaining("no.key is no sizing key");
    }

    @Test
    void aRuleThatMatchesOnlyWhatAnotherLeadsToIsLoadedToo() throws IOException {
        team.packages(List.of(limit("acme-four", "cores > 4"), limit("acme-not-four", "cores == 4")));

        Advice advice = advise(team.advisorForFewJobs(), SOUND_JOB);

        assertThat(advice.conf()).containsEntry("spark.executor.cores", "3");
        assertThat(advice.changes()).isEqualTo(team.advise(SOUND_JOB).changes());
    }

    @Test
    void aRuleMayFireWithoutMeetingEveryPattern() throws IOException {
        team.packages(List.of(
                rule("acme-not", "not Shape(cores > 99)", FOUND),
                rule("acme-or", "Shape(cores > 99) or Job(name == \"job\")", FOUND),
                rule("acme-collect", "java.util.List(size == 0) from collect(Shape(cores > 99))", FOUND),
                rule("acme-from", "$own : Shape(current) Shape(cores == 7) from $own.withCores(7)", FOUND),
                rule("acme-early", "Job() do[early] Shape(cores > 99)", "\nthen[early]\n" + FOUND)));

        assertThat(ownRules(advise(team.advisorForFewJobs(), SOUND_JOB)))
                .containsExactlyInAnyOrder("acme-not", "acme-or", "acme-collect", "acme-from", "acme-early");
    }

    @Test
    void eachOfSeveralJobsGetsItsOwnRules() throws IOException {
        team.packages(IntStream.range(0, 5)
                .mapToObj(index -> rule("acme-" + index, "Job(label(\"team\") == \"t" + index + "\")", FOUND))
                .toList());
        Advisor advisor = team.advisorForFewJobs();

        for (int index : new int[] {0, 1, 0, 2, 3, 4}) {
            String job = "{labels: {team: t" + index + "}, conf: {" + SOUND_CONF + "}}";
            assertThat(ownRules(advise(advisor, job))).containsExactly("acme-" + index);
        }
    }

    private static List<String> ownRules(Advice advice) {
        return advice.findings().stream()
                .map(Finding::rule)
                .filter(rule -> rule.startsWith("acme-"))
                .toList();
    }
}
