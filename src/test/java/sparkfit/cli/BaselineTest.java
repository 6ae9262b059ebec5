package sparkfit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sparkfit.cli.Repository.CLUSTER;
import static sparkfit.cli.Repository.FAT;
import static sparkfit.cli.Repository.TOO_LARGE;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sparkfit.eventlog.LogWriter;

class BaselineTest {
    @TempDir
    Path folder;

    private Repository repository;
    private Path baseline;

    @BeforeEach
    void acceptAFatJobAndATemplate() {
        repository = new Repository(folder.resolve("checkout"));
        baseline = repository.root().resolve("baseline.json");
        repository.write("jobs/template.yaml", "job:\n  {{ settings }}: x\n");
        repository.write("jobs/fat.yaml", FAT);
        repository.audit("--write-baseline", baseline).result();
    }

    @Test
    void isVersionedAndSortedWithAnEntryOnEachLine() {
        assertThat(baseline).hasContent("""
                {
                  "baselineVersion": 1,
                  "accepted": [
                    {"file": "jobs/fat.yaml", "job": "fat", "rule": "fat-executor", "key": "spark.executor.cores", "severity": "warning"},
                    {"file": "jobs/template.yaml", "problem": true}
                  ]
                }
                """);
    }

    @Test
    void holdsAfterLinesMoveMessagesChangeAndTheCheckoutMoves() throws IOException {
        repository.write("jobs/fat.yaml", "# moved\n\n" + FAT.replace("cores: 8", "cores: 7"));
        repository.write("jobs/template.yaml", "\njob: [\n");
        Path moved = Files.move(repository.root(), folder.resolve("moved"));

        Run run = Run.of(
                "audit", moved.resolve("jobs"), "--baseline", moved.resolve("baseline.json"), "--fail-on", "info");

        assertThat(run.result()).contains("The baseline accepts 2 more").doesNotContain("fat-executor");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void reportsOnlyWhatIsNew() {
        repository.write("jobs/fat.yaml", CLUSTER + TOO_LARGE);

        assertThat(Repository.rules(repository.json("--baseline", baseline)))
                .contains("container-too-large")
                .doesNotContain("fat-executor");
        assertThat(repository.audit("--baseline", baseline).exit()).isEqualTo(1);
    }

    @Test
    void anEntryAcceptsOneFindingInOneFile() {
        repository.write("jobs/fat.yaml", FAT + "---\n" + FAT);
        repository.write("other/fat.yaml", FAT);
        repository.write("other/template.yaml", "job: [\n");

        JsonNode report = repository.json("--baseline", baseline);

        assertThat(Repository.rules(report)).containsExactly("fat-executor", "fat-executor");
        assertThat(report.get("problems")).hasSize(1);
    }

    @Test
    void aFindingIsNewWhenItGrowsWorseButNotWhenItEases() {
        Path strict = repository.write("strict.yaml", "rules: {fat-executor: error}\n");
        Path lax = repository.write("lax.yaml", "rules: {fat-executor: info}\n");

        assertThat(repository.audit("--baseline", baseline, "--policy", strict).exit())
                .isEqualTo(1);
        assertThat(repository.audit("--baseline", baseline, "--policy", lax).result())
                .doesNotContain("fat-executor");
    }

    @Test
    void rewritingKeepsWhatIsStillFoundAndDropsTheRest() throws IOException {
        Files.delete(repository.root().resolve("jobs/template.yaml"));

        repository.audit("--baseline", baseline, "--write-baseline", baseline).result();

        assertThat(baseline).content().contains("fat-executor").doesNotContain("template");
    }

    @Test
    void isReadAsWindowsSavesIt() throws IOException {
        Files.writeString(baseline, "\uFEFF" + Files.readString(baseline).replace("\n", "\r\n"));

        assertThat(repository.audit("--baseline", baseline).result()).contains("accepts 2 more");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[]",
                "{}",
                "<<<<<<< HEAD",
                "{\"baselineVersion\": 1, \"accepted\": [{\"file\": \"a\"}]}",
                "{\"baselineVersion\": 1, \"accepted\": ["
            })
    void aDamagedOneIsRefused(String text) {
        repository.write("baseline.json", text);

        assertThat(repository.audit("--baseline", baseline).problem())
                .startsWith(baseline + ":1: not a valid baseline");
    }

    @Test
    void anotherVersionIsRefused() {
        repository.write("baseline.json", "{\"baselineVersion\": 2}");

        assertThat(repository.audit("--baseline", baseline).problem()).contains("has version 2");
    }

    @Test
    void rewritingForSomePathsKeepsWhatItAcceptsOfTheOthers() {
        Path other = repository.write("other/fat.yaml", FAT);
        Path cured = repository.write("jobs/fat.yaml", Repository.SOUND);

        Run.of("audit", other, cured, "--write-baseline", baseline).result();

        assertThat(baseline)
                .content()
                .contains("other/fat.yaml", "jobs/template.yaml")
                .doesNotContain("jobs/fat.yaml");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--threads=1", "--each-run"})
    void acceptsTomorrowsRunOfAJobButNoOtherJob(String option) {
        log("logs/01/application_1_1", "etl-2026-03-01", 0);
        log("logs/02/application_1_2", "etl-2026-03-02", 1);
        repository.audit("--write-baseline", baseline, option).result();
        assertThat(baseline).content().containsOnlyOnce("{\"runsOf\": \"etl-# on yarn\", \"rule\": \"fat-executor\"");

        log("logs/03/application_1_3", "etl-2026-03-03", 2);
        assertThat(Repository.rules(repository.json("--baseline", baseline, option)))
                .isEmpty();

        log("logs/03/application_1_4", "export-2026-03-03", 3);
        assertThat(Repository.rules(repository.json("--baseline", baseline, option)))
                .containsOnlyOnce("fat-executor");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--threads=1", "--each-run"})
    void sarifTellsRunsApartAsTheBaselineDoes(String option) {
        log("logs/01/application_1_1", "etl-2026-03-01", 0);
        log("logs/02/application_1_2", "etl-2026-03-02", 1);
        log("logs/03/application_1_3", "export-2026-03-02", 2);
        List<String> first = fingerprints("logs/01", option);

        assertThat(first).isNotEmpty().doesNotHaveDuplicates().isEqualTo(fingerprints("logs/02", option));
        assertThat(fingerprints("logs/03", option)).hasSameSizeAs(first).doesNotContainAnyElementsOf(first);
    }

    private List<String> fingerprints(String folder, String option) {
        Run run = Run.of("audit", repository.root().resolve(folder), "--format", "sarif", option);
        return Repository.parse(run.out()).findValuesAsText("sparkfitFinding/v1");
    }

    private void log(String file, String job, int day) {
        StringBuilder text = new StringBuilder();
        long start = LogWriter.START + Duration.ofDays(day).toMillis();
        new LogWriter(text, job, start, "spark.executor.cores", "16", "spark.executor.memory", "24g")
                .executors(2, 16)
                .end();
        repository.write(file, text.toString());
    }
}
