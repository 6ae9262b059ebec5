package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sparkfit.team.TeamFolder.limit;
import static sparkfit.team.TeamFolder.rule;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sparkfit.Advisor;
import sparkfit.cli.Run;
import sparkfit.cli.Shell;
import sparkfit.facts.ProblemException;
import sparkfit.rules.Watchdog;

/** A loop that nothing can stop runs in a JVM of its own. The others sleep, and end when they are interrupted. */
class EndlessRulesTest {
    private static final String SLEEPS = "while (true) { Thread.sleep(100); }";
    private static final String SPIN = "function boolean spin(int cores) { while (true) {} }\n";
    private static final Map<String, String> ONE_SECOND = Map.of("SPARKFIT_RULE_SECONDS", "1");
    private static final String FAT_JOB =
            TeamFolder.CLUSTER + "job: {name: %s, conf: {spark.executor.cores: 15, spark.executor.memory: 50g}}";

    @TempDir
    private Path jobs;

    private TeamFolder team;

    @BeforeEach
    void newFolder(@TempDir Path folder) {
        team = new TeamFolder(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Job()                           | while (true) {}
            Shape(spin(cores))              | ``
            Job(name matches "(.*a){40}b")  | ``
            """)
    void codeThatNeverEndsIsNamed(String when, String then, @TempDir Path home) throws Exception {
        team.rules(rule("acme-endless", when, then), limit("acme-innocent", "cores > 4"), SPIN);
        job("a".repeat(60));

        Run run = Shell.install(home)
                .run(jobs, "SPARKFIT_RULE_SECONDS=3 sparkfit advise *.yaml --rules '" + team.path() + "'");

        assertThat(run.problem()).startsWith(team.path().resolve("rules.drl") + ":6: rule acme-endless does not end");
    }

    @Test
    void fixLeavesTheFileAsItWas() throws IOException {
        team.rules(rule("acme-endless", "Job()", SLEEPS));
        Path file = job("fat");

        assertThat(run("fix", file).problem()).contains("acme-endless does not end on job fat");
        assertThat(file).hasContent(FAT_JOB.formatted("fat"));
    }

    @Test
    void anAuditClosesTheReportThatItPrintsAndWritesNoFile(@TempDir Path reports) throws IOException {
        team.rules(rule("acme-endless", "Job(name == \"b\")", SLEEPS));
        job("a");
        job("b");

        Run printed = run("audit", jobs, "--format", "json");
        Run written = run("audit", jobs, "--output", reports.resolve("report.txt"));

        assertThat(printed.exit()).isEqualTo(2);
        assertThat(printed.err()).contains("acme-endless does not end on job b");
        JsonNode report = new ObjectMapper().readTree(printed.out());
        assertThat(report.get("jobs")).hasSize(1);
        assertThat(report.at("/problems/0/message").asText()).isEqualTo("the audit stopped before its end");
        assertThat(written.problem()).contains("acme-endless");
        assertThat(reports).isEmptyDirectory();
    }

    @Test
    void aLibraryCallerGetsAProblem() throws IOException {
        Advisor advisor = team.rules(rule("acme-endless", "Job()", SLEEPS)).advisor();

        assertThatThrownBy(() ->
                        Watchdog.call(Duration.ofSeconds(1), () -> TeamFolder.advise(advisor, TeamFolder.SOUND_JOB)))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("acme-endless does not end");
    }

    @Test
    void theLimitIsForEachJobAndNotForTheWholeAudit() throws IOException {
        team.rules(rule("acme-slow", "Job()", "Thread.sleep(100);"));
        for (int index = 0; index < 10; index++) {
            job("job" + index);
        }

        assertThat(run("audit", jobs, "--threads", 1, "--fail-on", "never").result())
                .contains("job9");
    }

    private Path job(String name) throws IOException {
        return Files.writeString(jobs.resolve(name + ".yaml"), FAT_JOB.formatted(name));
    }

    private Run run(Object... arguments) {
        return Run.in(ONE_SECOND, false, ArrayUtils.addAll(arguments, "--rules", team.path()));
    }
}
