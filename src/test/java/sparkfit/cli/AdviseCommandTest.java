package sparkfit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.YamlTree;

class AdviseCommandTest {
    private static final String FAT = "samples/fat-executors.yaml";
    private static final String CLUSTER = "cluster: {nodes: {count: 6, cores: 16, memory: 64g}}\n";
    private static final String RECIPE =
            "--num-executors 17 --executor-cores 5 --executor-memory 19g --conf spark.executor.memoryOverhead=2g";
    private static final String ESCAPE = "\033";

    @TempDir
    Path folder;

    /** 15 cores and 63g of a node hold three executors of 5 cores and 21g; the driver takes the place of one. */
    @Test
    void textGivesTheAdviceOnceInWordsOnAScreen() {
        String text = Run.of("advise", FAT).result();

        assertThat(text.replaceAll("\\s+", " "))
                .containsSubsequence("container-too-large", FAT + ":10", "66g", "63g", "heap-cap")
                .containsSubsequence(
                        "6 executors, each with 16 cores, 60g of heap and 6g of overhead",
                        "room for none",
                        "Run 17 executors, each with 5 cores, 19g of heap and 2g of overhead",
                        "85 tasks at once",
                        "spark.executor.cores from 16 to 5",
                        RECIPE,
                        "Watch",
                        "holds 3 executors, so 6 nodes hold 18")
                .containsOnlyOnce("Run 17");
        assertThat(text.lines()).hasSizeLessThan(40).allMatch(line -> line.length() <= 110);
    }

    @Test
    void textLeavesOutWhatIsUnknownOrNothing() throws IOException {
        Path script = Files.writeString(
                folder.resolve("job.sh"), "spark-submit --master yarn --executor-cores 4 --executor-memory $1 a.jar\n");

        assertThat(Run.of("advise", script).result())
                .contains("4 cores", "unresolved-value")
                .doesNotContain("?", "of heap", "Nothing to change.");
        assertThat(Run.of("advise", "samples/standalone-instances.yaml").result())
                .doesNotContain("overhead");
    }

    @Test
    void textDoesNotPassAJobWithAnErrorThatIsLeft() throws IOException {
        Path file = write(CLUSTER + """
                job:
                  conf: {spark.executor.instances: 40, spark.executor.cores: 5, spark.executor.memory: 19g}
                  pin: [spark.executor.instances, spark.executor.cores, spark.executor.memory]
                """);

        assertThat(Run.of("advise", file).result())
                .contains("Only 17 fit", "Not fixed: ")
                .doesNotContain("Nothing to change");
    }

    @Test
    void flagsAndPropertiesNeverReplaceJavaOptionsThatTheyHide() throws IOException {
        Path file = write(CLUSTER + "job: {conf: {spark.executor.extraJavaOptions: -Xmx8g -Xms1g -Da=b, spark.a: b}}");
        Run flags = Run.of("advise", file, "--format", "submit");
        String conf = Run.of("advise", file, "--format", "conf").result();
        String[] steps = {"extraJavaOptions, take out -Xmx8g, and keep the rest", "Keep the job's other settings"};

        assertThat(flags.result()).doesNotContain("JavaOptions");
        assertThat(flags.err()).contains(steps);
        assertThat(conf).contains(steps).doesNotContain("\nspark.executor.extraJavaOptions");
    }

    @Test
    void aMistakeInTheFileIsNamedWhereItKeepsAConfigBack() throws IOException {
        Path file = write("""
                apiVersion: sparkoperator.k8s.io/v1beta2
                kind: SparkApplication
                spec: {type: Scalla, executor: {cores: 2, memory: 4Gi}}
                """);

        assertThat(Run.of("advise", file, "--format", "submit").err()).contains("type is Scalla");
    }

    @Test
    void jsonHoldsTheFiguresBeforeAndAfter() {
        Node report = json(FAT);
        Node job = field(report, "jobs").items().get(0);

        assertThat(field(report, "schemaVersion").text()).isEqualTo("1");
        assertThat(field(report, "problems").items()).isEmpty();
        assertThat(pairs(job)).contains("name=fat-executors", "file=" + FAT);
        assertThat(pairs(field(job, "current")))
                .contains(
                        "cores=16",
                        "heapMiB=61440",
                        "overheadMiB=6144",
                        "containerMiB=67584",
                        "executors=6",
                        "placed=0",
                        "slots=0");
        assertThat(pairs(field(job, "recommended")))
                .contains(
                        "cores=5",
                        "heapMiB=19456",
                        "overheadMiB=2048",
                        "containerMiB=21504",
                        "executors=17",
                        "placed=17",
                        "slots=85");
        assertThat(pairs(field(job, "findings").items().get(0)))
                .contains("rule=container-too-large", "severity=error", "line=10", "fixed=true");
        assertThat(field(job, "changes").items())
                .anySatisfy(change -> assertThat(pairs(change))
                        .contains("key=spark.executor.cores", "from=16", "to=5", "rule=fat-executor"));
    }

    @Test
    void confLoadsAsSparksPropertiesFile() throws IOException {
        Properties conf = new Properties();
        conf.load(new StringReader(Run.of("advise", FAT, "--format", "conf").result()));

        assertThat(conf)
                .isEqualTo(Map.of(
                        "spark.executor.instances", "17",
                        "spark.executor.cores", "5",
                        "spark.executor.memory", "19g",
                        "spark.executor.memoryOverhead", "2g"));
    }

    @Test
    void submitPrintsOnlyFlags() {
        assertThat(Run.of("advise", FAT, "--format", "submit")).isEqualTo(new Run(0, RECIPE + "\n", ""));
    }

    @Test
    void submitSaysBesideTheFlagsWhatTheyCannotDo() {
        Run run = Run.of("advise", "samples/standalone-instances.yaml", "--format", "submit");

        assertThat(run.result()).isEqualTo("--total-executor-cores 20 --executor-cores 5 --executor-memory 19g\n");
        assertThat(run.err()).contains("Remove spark.executor.instances");
    }

    @Test
    void noConfigIsOfferedWhereNothingFits() throws IOException {
        Path file = write(CLUSTER + "job: {conf: {spark.executor.memory: 100g}, pin: [spark.executor.memory]}");
        Run run = Run.of("advise", file, "--format", "submit");

        assertThat(run.out()).isEqualTo("--sparkfit-found-no-config\n");
        assertThat(field(field(json(file), "jobs").items().get(0), "recommended")
                        .kind())
                .isEqualTo(Node.Kind.NOTHING);
    }

    @Test
    void theOldConfigStaysWhereNothingFits() throws IOException {
        Path file = write(CLUSTER + "job: {conf: {spark.executor.memory: 100g}, pin: [spark.executor.memory]}");
        Path old = Files.writeString(folder.resolve("old.conf"), "spark.executor.memory 8g\n");

        assertThat(Run.of("advise", file, "--format", "conf", "--output", old).exit())
                .isEqualTo(2);
        assertThat(old).hasContent("spark.executor.memory 8g");
    }

    @Test
    void aValueThatIsUnknownIsNotDroppedInSilence() throws IOException {
        Path script = Files.writeString(
                folder.resolve("job.sh"), "spark-submit --master yarn --executor-cores 4 --executor-memory $1 a.jar\n");
        String step = "Keep the job's own spark.executor.memory";

        assertThat(Run.of("advise", script, "--format", "submit").err()).contains(step);
        assertThat(Run.of("advise", script, "--format", "conf").out()).contains("# " + step);
    }

    /** EMR allocates dynamically, so the 40 are only a start. */
    @Test
    void aReasonDoesNotGiveACountToAJobWithNoCeiling() throws IOException {
        Path file = write("""
                cluster: {platform: emr, nodes: {count: 10, instanceType: r5.2xlarge}}
                job: {conf: {spark.executor.instances: 40, spark.executor.cores: 8, spark.executor.memory: 56g}}
                """);

        assertThat(Run.of("advise", file, "--format", "conf").result()).contains("where the job set no limit");
    }

    /** A pinned heap of 100g fits no node of 64g. */
    @ParameterizedTest
    @ValueSource(strings = {"submit", "conf"})
    void aConfigThatCannotBeGivenFailsTheCommandAndNamesItsJob(String format) throws IOException {
        Path file = write(CLUSTER + """
                ---
                job: {name: huge, conf: {spark.executor.memory: 100g}, pin: [spark.executor.memory]}
                ---
                job: {name: sound, conf: {spark.executor.instances: 6, spark.executor.cores: 5, spark.executor.memory: 19g}}
                """);
        Run run = Run.of("advise", file, "--format", format);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err())
                .startsWith("sparkfit: " + file + ":3: huge: No config")
                .contains("100g")
                .hasLineCount(1);
        assertThat(run.out()).contains("19g").doesNotContain("100g");
        assertThat(Run.of("advise", file, "--format", format, "--fail-on", "error")
                        .exit())
                .isEqualTo(1);
        assertThat(Run.of("advise", file).exit()).isZero();
    }

    @Test
    void nodesNeedNoFile() {
        Run run = Run.of("advise", "--nodes", 6, "--node-cores", 16, "--node-memory", "64 GB", "--format", "submit");

        assertThat(run.result()).startsWith(RECIPE);
    }

    @Test
    void aClusterFileReplacesTheJobFilesOwn() throws IOException {
        Path twice = write("cluster: {shared: false, nodes: {count: 12, cores: 16, memory: 64g}}");

        // 12 nodes x 3 executors, less one for the driver.
        assertThat(Run.of("advise", FAT, "--cluster", twice, "--format", "submit")
                        .result())
                .startsWith("--num-executors 35 --executor-cores 5");
    }

    @Test
    void aJobWithNoClusterIsNotCalledFitting() throws IOException {
        Path job = write("job: {conf: {spark.executor.cores: 4, spark.executor.memory: 8g}}");

        assertThat(Run.of("advise", job).result()).containsIgnoringWhitespaces("fit was not checked");
        assertThat(field(field(field(json(job), "jobs").items().get(0), "current"), "placed")
                        .kind())
                .isEqualTo(Node.Kind.NOTHING);
    }

    @Test
    void aPolicyCanKeepATenthOfTheMemoryForTheSystem() throws IOException {
        Path policy = write("reserve: {memoryPercent: 10}");

        // 64g x 0.9 / 3 = 19.2g, which holds 17g + 2g.
        assertThat(Run.of("advise", "samples/worked-example.yaml", "--policy", policy, "--format", "submit")
                        .result())
                .contains("--executor-cores 5 --executor-memory 17g");
    }

    @Test
    void aPolicyCanSwitchARuleOffAndRaiseAnother() throws IOException {
        Path policy = write("rules: {fat-executor: off, heap-cap: error}");

        assertThat(Run.of("advise", FAT, "--policy", policy).result())
                .containsPattern("error +heap-cap")
                .doesNotContain(" fat-executor ");
    }

    @Test
    void outputReplacesAFileAndIsNeverColoured() throws IOException {
        Path report = Files.writeString(folder.resolve("report.txt"), "an older report");

        assertThat(Run.in(Map.of(), true, "advise", FAT, "--output", report).result())
                .isEmpty();
        assertThat(report).hasContent(Run.of("advise", FAT).result());
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void aFailedRunLeavesTheOutputFileAlone() throws IOException {
        Path report = Files.writeString(folder.resolve("report.txt"), "an older report");

        assertThat(Run.of("advise", folder.resolve("gone.yaml"), "--output", report)
                        .problem())
                .contains("no such file");
        assertThat(report).hasContent("an older report");
    }

    @ParameterizedTest
    @CsvSource({
        "fat-executors, never, 0",
        "fat-executors, error, 1",
        "python-udfs, error, 0",
        "python-udfs, warning, 1",
        "python-udfs, INFO, 1"
    })
    void failOnSetsTheExitCodeAndStillPrintsTheReport(String sample, String level, int exit) {
        Run run = Run.of("advise", "samples/" + sample + ".yaml", "--fail-on", level);

        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.out()).startsWith(sample);
    }

    @Test
    void colourNeedsATerminalThatWantsIt() {
        String plain = Run.of("advise", FAT).result();
        String coloured = Run.in(Map.of("NO_COLOR", ""), true, "advise", FAT).result();

        assertThat(plain).doesNotContain(ESCAPE);
        assertThat(coloured).contains(ESCAPE);
        assertThat(coloured.replaceAll(ESCAPE + "\\[[0-9;]*m", "")).isEqualTo(plain);
        assertThat(Run.in(Map.of("NO_COLOR", "1"), true, "advise", FAT).result())
                .isEqualTo(plain);
        assertThat(Run.in(Map.of("TERM", "dumb"), true, "advise", FAT).result()).isEqualTo(plain);
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "conf", "submit"})
    void secretsAreNeverShown(String format) throws IOException {
        Path file = write(CLUSTER + """
                job:
                  conf:
                    spark.executor.memory: password=hunter2
                    spark.executor.memoryoverhead: token=hunter2
                    spark.executor.extraJavaOptions: -Xmx8g -Ddb.password=hunter2
                    spark.driver.extraJavaOptions: -Xmx2g -Durl=jdbc:postgresql://etl:hunter2@db/sales
                    spark.hadoop.fs.s3a.secret.key: hunter2
                """);
        Run run = Run.of("advise", file, "--format", format, "--trace");

        assertThat(run.result() + run.err())
                .contains("spark.executor.extraJavaOptions")
                .doesNotContain("hunter2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "conf", "submit"})
    void controlCharactersInUsersTextStayText(String format) throws IOException {
        Path file = write(CLUSTER + """
                job:
                  name: "nightly\\e[2J\\nspark.executor.cores 99\\r"
                  conf:
                    spark.executor.cores: "4\\e[2J"
                    "spark.executor.memor\\e": 8g
                """);
        Run run = Run.of("advise", file, "--format", format, "--trace");

        assertThat(run.result() + run.err()).doesNotContain(ESCAPE, "\r", "\nspark.executor.cores 99");
    }

    @Test
    void aBadValueInConfIsAFindingNotAProblem() throws IOException {
        Path file = write(CLUSTER + "job: {conf: {spark.executor.cores: -4, spark.executor.memory: [8g]}}");

        assertThat(Run.of("advise", file).result()).contains("invalid-setting", file + ":2");
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("job.yaml"), text);
    }

    private static Node json(Object file) {
        return YamlTree.documents(Run.of("advise", file, "--format", "json").result(), "report")
                .get(0);
    }

    private static Node field(Node parent, String name) {
        return Objects.requireNonNull(parent.fields().get(name), name);
    }

    private static List<String> pairs(Node mapping) {
        return mapping.fields().values().stream()
                .map(value -> value.name() + "=" + value.text())
                .toList();
    }
}
