package sparkfit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sparkfit.cli.Repository.CLUSTER;
import static sparkfit.cli.Repository.FAT;
import static sparkfit.cli.Repository.SOUND;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sparkfit.input.project.Project;

class ProjectFileTest {
    @TempDir
    Path root;

    private Repository repository;

    @BeforeEach
    void create() {
        repository = new Repository(root);
        repository.write("clusters/large.yaml", CLUSTER);
        repository.write("clusters/small.yaml", CLUSTER.replace("64g", "8g"));
    }

    @Test
    void theLastMatchingEntryGivesTheClusterUnlessTheJobHasItsOwn() {
        repository.write("jobs/a.yaml", SOUND);
        repository.write("jobs/small/b.yaml", SOUND);
        repository.write("jobs/small/c.yaml", CLUSTER + SOUND);
        repository.write("old/d.yaml", SOUND);
        Path project = project("""
                exclude: [old]
                paths:
                  "**": {cluster: clusters/large.yaml}
                  jobs/small/**: {cluster: clusters/small.yaml}
                """);

        assertThat(placed(repository.json("--config", project))).containsExactly(6, 0, 6);
        assertThat(placed(repository.json("--config", project, "--cluster", root.resolve("clusters/small.yaml"))))
                .containsExactly(0, 0, 0);
    }

    @Test
    void labelsAndVariablesAddUpAndTheNearestWins() {
        Path job = repository.write("jobs/a.yaml", SOUND + "  labels: {tier: own}\n");
        Path project = project("""
                paths:
                  jobs: {labels: {team: all, tier: low, site: here}, variables: {MEM: 4g, N: 2}}
                  a.yaml: {labels: {team: one}, variables: {MEM: 8g}}
                """);

        assertThat(repository.json("--config", project).at("/jobs/0/labels"))
                .hasToString("{\"site\":\"here\",\"team\":\"one\",\"tier\":\"own\"}");
        assertThat(Project.read(project).scopeOf(job).variables()).isEqualTo(Map.of("MEM", "8g", "N", "2"));
    }

    @Test
    void pinsAndIgnoresHoldForAuditAndAdvise() {
        Path pinned = repository.write("pinned.yaml", FAT);
        repository.write("quiet.yaml", FAT);
        Path project = project("""
                paths:
                  pinned.yaml: {pin: [spark.executor.cores], cluster: {nodes: {count: 6, cores: 16, memory: 64g}}}
                  quiet.yaml: {ignore: {fat-executor: it is measured to be faster}}
                """);

        JsonNode report = repository.json("--config", project);

        assertThat(Repository.rules(report)).containsExactly("fat-executor");
        assertThat(report.at("/jobs/0/conf/spark.executor.cores").asText()).isEqualTo("10");
        assertThat(Repository.parse(Run.of("advise", pinned, "--config", project, "--format", "json")
                                .result())
                        .at("/jobs/0"))
                .isEqualTo(report.at("/jobs/0"));
    }

    @Test
    void aJobForAnotherManagerIsReportedAndNotJudged() {
        Path own = repository.write("a.yaml", CLUSTER + "job:\n  manager: k8s\n");
        Path inherited = repository.write("pods/b.yaml", CLUSTER + FAT);
        repository.write("pods/c.yaml", CLUSTER + SOUND + "  manager: yarn\n");

        JsonNode report = repository.json("--config", project("paths: {pods: {manager: kubernetes}}"));

        assertThat(Repository.names(report)).containsExactly("c");
        assertThat(report.get("problems").findValuesAsText("file"))
                .containsExactly(own.toString(), inherited.toString());
        assertThat(Run.of("advise", own).problem()).startsWith(own + ":3: a is written for Kubernetes but");
    }

    @Test
    void withNoClusterAJobIsJudgedUnderItsOwnManager() {
        Path job = repository.write("a.yaml", SOUND + "  manager: standalone\n");

        assertThat(Run.of("advise", job).result()).contains("\nstandalone, Spark", "ignored-setting");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rules: [team-rules]                               | cannot be named in a project file
            path: {}                                          | did you mean paths
            paths: {a: {pins: []}}                            | did you mean pin
            paths: {a: {cluster: gone.yaml}}                  | gone.yaml: no such file
            paths: {a: {ignore: {fat-executer: some reason}}} | fat-executor
            paths: {"a[": {}}                                 | not a valid glob
            """)
    void aMistakeIsNamedWithItsLine(String text, String cause) {
        Path job = repository.write("job.yaml", SOUND);
        Path project = project("\n" + text);

        assertThat(repository.audit("--config", project).problem())
                .startsWith(project + ":2: ")
                .contains(cause);
        assertThat(Run.of("advise", job, "--config", project).problem()).contains(cause);
    }

    @Test
    void isFoundAboveThePathsButNotAboveTheirRepository() {
        repository.write("sparkfit.yaml", "paths: {jobs: {pin: [spark.executor.cores]}}\n");
        Path job = repository.write("jobs/team/fat.yaml", Repository.FAT);

        assertThat(Run.of("advise", job, "--format", "submit").result()).contains("--executor-cores 10");
        assertThat(Run.of("fix", job, "--diff").result()).doesNotContain("+    spark.executor.cores");
        assertThat(Run.of("audit", job.getParent()).result()).contains("pinned");

        repository.write("jobs/.git/HEAD", "");
        assertThat(Run.of("advise", job, "--format", "submit").result()).doesNotContain("--executor-cores 8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sparkfit.yml  | jobs/ml
            sparkfit.yaml | /jobs
            sparkfit.yaml | /jobs/ml/
            sparkfit.yaml | jobs\\ml
            sparkfit.yaml | jobs\\ml\\*.yaml
            sparkfit.yaml | jobs/ml/*\\.yaml
            sparkfit.yaml | .\\jobs\\ml\\
            """)
    void isReadAsPeopleNameItAndTypeItsPaths(String name, String glob) {
        repository.write(name, "paths:\n  " + glob + ": {cluster: clusters/large.yaml}\n");
        repository.write("jobs/ml/a.yaml", SOUND);
        repository.write("old/jobs/ml/b.yaml", SOUND);

        assertThat(placed(repository.json())).containsExactly(6, -1);
    }

    @Test
    void anEmptyGlobDoesNotStandForEveryFile() {
        repository.write("a.yaml", SOUND);
        Path project = project("exclude:\n  - ''\n");

        assertThat(repository.audit().problem()).startsWith(project + ":2: a glob is empty");
    }

    @Test
    void pathsUnderTwoOfThemAreRefused() {
        Path one = repository.write("one/sparkfit.yaml", "exclude: [old]\n");
        Path two = repository.write("two/sparkfit.yaml", "exclude: [old]\n");

        assertThat(Run.of("audit", one.getParent(), two.getParent()).problem())
                .contains(one + " and " + two, "--config");
    }

    private Path project(String text) {
        return repository.write("sparkfit.yaml", text);
    }

    private static int[] placed(JsonNode report) {
        return report.get("jobs")
                .valueStream()
                .mapToInt(job -> job.at("/current/placed").asInt(-1))
                .toArray();
    }
}
