package sparkfit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sparkfit.cli.Repository.CLUSTER;
import static sparkfit.cli.Repository.FAT;
import static sparkfit.cli.Repository.SOUND;
import static sparkfit.cli.Repository.TOO_LARGE;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sparkfit.audit.Fleet;
import sparkfit.report.AuditText;

class AuditCommandTest {
    @TempDir
    Path root;

    private Repository repository;

    @BeforeEach
    void create() {
        repository = new Repository(root);
    }

    @Test
    void auditsEveryJobInOrderAndCountsTheOtherFiles() {
        repository.write("b/two.YML", CLUSTER + "---\njob: {name: first}\n---\njob: {name: second}\n");
        repository.write("a.yaml", CLUSTER + SOUND);
        repository.write("cluster.yaml", CLUSTER);
        repository.write("README.md", "job: a word\n");
        repository.write(".git/hidden.yaml", CLUSTER + FAT);

        JsonNode report = repository.json();

        assertThat(Repository.names(report)).containsExactly("a", "first", "second");
        assertThat(report.at("/summary/filesPassedOver").asInt()).isEqualTo(2);
    }

    @Test
    void aBrokenFileIsListedWithItsLineWhileTheOthersAreAudited() {
        Path broken = repository.write("a.yaml", "job:\n  name: a\n  confs: {}\n");
        repository.write("b.yaml", CLUSTER + SOUND);

        Run run = repository.audit("--format", "json", "--fail-on", "never");

        JsonNode report = Repository.parse(run.out());
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err())
                .startsWith("sparkfit: " + broken + ":3: unknown key confs")
                .hasLineCount(1);
        assertThat(report.at("/problems/0/line").asInt()).isEqualTo(3);
        assertThat(Repository.names(report)).containsExactly("b");
    }

    @Test
    void aJobThatCannotBeAdvisedOnLeavesTheRestOfItsFile() {
        repository.write("a.yaml", "job: {name: a, ignore: {no-such-rule: a reason}}\n---\njob: {name: b}\n");

        JsonNode report = repository.json();

        assertThat(Repository.names(report)).containsExactly("b");
        assertThat(report.at("/problems/0/message").asText()).contains("no-such-rule");
    }

    @Test
    void aBrokenDocumentLeavesTheOthersButNoJobFallsToTheWrongCluster() {
        repository.write("a.yaml", """
                job: {name: a}
                ---
                job: {name: b, confs: {}}
                ---
                job: {name: c}
                ---
                cluster: {nodes: {count: 0, cores: 4, memory: 16g}}
                ---
                job: {name: d}
                """);

        JsonNode report = repository.json();

        assertThat(Repository.names(report)).containsExactly("a", "c");
        assertThat(report.get("problems").findValuesAsText("line")).containsExactly("3", "7", "9");
    }

    @Test
    void theExitCodeFollowsFailOn() {
        repository.write("a.yaml", CLUSTER + FAT);
        assertThat(repository.audit().exit()).isZero();
        assertThat(repository.audit("--fail-on", "warning").exit()).isEqualTo(1);

        repository.write("b.yaml", CLUSTER + TOO_LARGE);
        assertThat(repository.audit().exit()).isEqualTo(1);
        assertThat(repository.audit("--fail-on", "never").exit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "sarif", "junit", "csv", "html"})
    void findingNoJobIsAProblemInEveryFormat(String format) {
        Path baseline = root.resolve("baseline.json");

        Run run = repository.audit("--format", format, "--write-baseline", baseline);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).contains("found no job in");
        assertThat(run.err().contains("found no job in")).isEqualTo(!format.equals("text"));
        assertThat(baseline).doesNotExist();
    }

    @Test
    void refusesAMissingPathABadGlobAndNoThreads() {
        assertThat(Run.of("audit", root.resolve("gone")).problem()).endsWith("gone: no such file or folder");
        assertThat(repository.audit("--exclude", "[a").problem()).startsWith("[a is not a valid glob");
        assertThat(repository.audit("--threads", 0).problem()).contains("from 1 to");
    }

    @ParameterizedTest
    @ValueSource(strings = {"old", "old/", "**/old/**", "jobs/old", "./jobs/old/*.yaml", "b.*", "**/b.yaml", "*/o?d"})
    void leavesOutWhatAGlobExcludes(String glob) {
        repository.write("jobs/old/b.yaml", SOUND);
        repository.write("jobs/older/a.yaml", SOUND);

        assertThat(Repository.names(repository.json("--exclude", glob))).containsExactly("a");
    }

    @Test
    void meetsEachFileOnceDespiteLinksAndOverlappingPaths() throws IOException {
        Path job = repository.write("jobs/z.yaml", SOUND);
        repository.write("outside.yaml", SOUND);
        Path linked = repository.write("elsewhere/linked.yaml", SOUND);
        Files.createSymbolicLink(root.resolve("jobs/up"), root);
        Files.createSymbolicLink(root.resolve("jobs/self"), Path.of("self"));
        Files.createSymbolicLink(root.resolve("jobs/alias.yaml"), job);
        Files.createSymbolicLink(root.resolve("jobs/more"), linked.getParent());
        Files.createSymbolicLink(root.resolve("elsewhere/back"), job.getParent());

        String report =
                Run.of("audit", job.getParent(), job, "--format", "json").result();

        assertThat(Repository.names(Repository.parse(report))).containsExactly("z", "linked");
    }

    @Test
    void aDanglingLinkToAJobIsAProblem() throws IOException {
        Files.createSymbolicLink(root.resolve("a.yaml"), Path.of("gone.yaml"));

        assertThat(repository.json().at("/problems/0/message").asText()).isEqualTo("no such file or folder");
    }

    @Test
    void itsOwnReportsAndBaselinesAreNoJobs() {
        repository.write("a.yaml", CLUSTER + FAT);
        repository.audit(
                "--format", "json", "--output", root.resolve("r.json"), "--write-baseline", root.resolve("b.json"));

        assertThat(repository.audit().result()).contains("1 job:", "Passed over 2 files");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "sarif", "junit", "csv", "html"})
    void theReportIsTheSameOnAnyNumberOfThreads(String format) throws IOException {
        Fleet.write(root, 120);
        repository.write("team-0/job-50x.yaml", "job: [\n");

        Run alone = repository.audit("--format", format, "--threads", 1);

        assertThat(alone.out()).contains("job-50x.yaml", "fat-executor");
        assertThat(repository.audit("--format", format, "--threads", 7)).isEqualTo(alone);
    }

    @Test
    void textPutsTheWorstFirstAndAddsUpWhatTheCorrectionsTake() {
        repository.write("a.yaml", CLUSTER + SOUND);
        repository.write("b.yaml", CLUSTER + FAT);
        repository.write("c.yaml", CLUSTER.replace("{nodes", "{shared: false, nodes") + TOO_LARGE);

        assertThat(repository.audit().out())
                .containsSubsequence("c: 1 error", "b: 1 warning", "3 jobs: 1 with errors, 1 with warnings.")
                .containsPattern("container-too-large +error +1");
        // None is placed now; the recipe's 17 executors have 5 cores and 21g each.
        assertThat(Run.of("audit", root.resolve("c.yaml")).out()).contains("The corrections add 85 cores and 357g");
    }

    @Test
    void textSaysWhatItLeftUnlistedAndUnchecked() {
        repository.write("many.yaml", ("---\n" + FAT).repeat(AuditText.MAX_JOBS_LISTED + 2));

        assertThat(repository.audit().result()).contains("Not listed: 2 more", "Fit was checked for 0 of 1002 jobs");
    }

    @Test
    void theGivenClusterReplacesAJobsOwn() {
        repository.write("a.yaml", CLUSTER + SOUND);

        JsonNode report = repository.json("--nodes", 6, "--node-cores", 16, "--node-memory", "8g");

        assertThat(Repository.rules(report)).contains("container-too-large");
    }

    @Test
    void theSampleFleetHasADozenJobsOnKnownClusters() {
        JsonNode report = Repository.parse(
                Run.of("audit", "samples/fleet", "--config", "samples/fleet/sparkfit.yaml", "--format", "json")
                        .out());

        assertThat(report.get("problems")).isEmpty();
        assertThat(report.findValuesAsText("fitChecked")).hasSize(12).isSubsetOf(List.of("true"));
    }

    @Test
    void theAdviceIsGivenOnceForEachJob() {
        repository.write("a.yaml", CLUSTER + Repository.TOO_LARGE);

        assertThat(repository.audit().out())
                .containsOnlyOnce("Run ")
                .contains("Run 17 executors, each with 5 cores", "spark.executor.cores from 16 to 5");
    }
}
