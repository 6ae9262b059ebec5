package sparkfit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NativeFilesTest {
    @TempDir
    Path folder;

    @Test
    void anUnknownValueGroundsNoFindingAndNoFigure() throws IOException {
        Path script = script("--num-executors 3 --executor-cores 12 --executor-memory $1 a.jar");
        assertThat(run("advise", script, "--format", "json").result())
                .contains("unresolved-value", "fat-executor", "\"cores\": 12", "\"heapMiB\": null", "\"changes\": []")
                .doesNotContain("container-too-large", "invalid-setting", "heap-cap");
        assertThat(run("advise", script, "--var", "1=100g").result())
                .contains("container-too-large")
                .doesNotContain("unresolved-value");
    }

    @Test
    void anUnsizedJobIsShownTheRecipeAndNotChanged() throws IOException {
        assertThat(run("advise", script("--deploy-mode cluster a.jar"), "--fail-on", "warning")
                        .result())
                .containsIgnoringWhitespaces(
                        "info unsized-job", "17 x 5 cores, 19g heap + 2g overhead", "Nothing to change");
    }

    @Test
    void aLocalMasterIsNotJudgedForFit() throws IOException {
        assertThat(run(
                                "advise",
                                script("--master local[4] --driver-memory 8g --executor-memory 500g a.jar"),
                                "--format",
                                "json",
                                "--fail-on",
                                "warning")
                        .result())
                .contains("\"cores\": 4", "\"heapMiB\": 8192", "\"changes\": []");
    }

    @Test
    void fixExitsByWhatRemainsAndDiffWritesNothing() throws IOException {
        Path script = script("--num-executors 6 --executor-cores 16 --executor-memory 60g a.jar");
        String before = Files.readString(script);
        assertThat(run("fix", script, "--diff").result())
                .startsWith("--- " + script)
                .contains("+spark-submit --num-executors 17");
        assertThat(script).hasContent(before);
        assertThat(run("fix", script).result()).contains("spark.executor.cores from 16 to 5");
        assertThat(run("fix", script).result()).contains("nothing changed");
        assertThat(run("fix", script("--executor-memory $((100))g a.jar")).exit())
                .isEqualTo(1);
    }

    @Test
    void fixMakesOnlyTheChangesOfTheNamedRules() throws IOException {
        String call = "--num-executors 5 --executor-cores 15 --executor-memory 30g --conf %s=false a.jar";
        Path script = script(call.formatted("spark.dynamicAllocation.enabeld"));

        assertThat(run("fix", script, "--only", "fat-executer").problem()).contains("did you mean fat-executor?");
        assertThat(run("fix", script, "--only", "misspelt-key").result())
                .containsIgnoringWhitespaces("only other rules were asked for");
        assertThat(script)
                .content()
                .contains("--executor-cores 15 ", ".enabled=false")
                .doesNotContain("enabeld");

        run("fix", script, "--only", "misspelt-key", "--only", "fat-executor").result();
        assertThat(script).content().contains("--executor-cores 5 ");
    }

    @Test
    void fixTracesAJobOnceAsItWasWritten() throws IOException {
        Path script = script("--num-executors 6 --executor-cores 16 --executor-memory 60g a.jar");
        String trace = run("advise", script, "--trace").err();

        assertThat(trace).containsOnlyOnce("Trace of ").contains("[fat-executor]");
        assertThat(run("fix", script, "--trace").err()).isEqualTo(trace);
    }

    @Test
    void fixTracesAJobOnceWhereAKeyCannotBeEdited() throws IOException {
        Path script = script("--num-executors 6 --executor-cores 16 --executor-memory $((6 * 10))g a.jar");

        assertThat(run("fix", script, "--trace").err())
                .containsOnlyOnce("Trace of ")
                .doesNotContain("17 x 5 cores");
    }

    @Test
    void anAuditListsWhatItDidNotRead() throws IOException {
        Files.writeString(folder.resolve("nightly"), "#!/bin/sh\nspark-submit --executor-cores 8 a.jar\n");
        Files.writeString(folder.resolve("etl.py"), "conf.set('spark.executor.cores', 64)");
        assertThat(run("audit", folder).result())
                .contains("fat-executor", "Not read", "etl.py:1: sets spark.executor.cores");
    }

    @Test
    void aPropertiesFileTakesThePlaceOfTheClustersDefaults() throws IOException {
        Path cluster = Files.writeString(
                folder.resolve("cluster.yaml"),
                "cluster: {nodes: {count: 6, cores: 16, memory: 64g}, defaults: {spark.executor.cores: 4}}");
        Files.writeString(folder.resolve("job.conf"), "spark.executor.memory 8g");
        assertThat(Run.of(
                                "advise",
                                script("--properties-file job.conf a.jar"),
                                "--cluster",
                                cluster,
                                "--format",
                                "json")
                        .result())
                .contains("\"cores\": 1")
                .doesNotContain("\"cores\": 4");
        assertThat(Run.of(
                                "advise",
                                script("--properties-file job.conf --load-spark-defaults a.jar"),
                                "--cluster",
                                cluster,
                                "--format",
                                "json")
                        .result())
                .contains("\"cores\": 4");
    }

    @ParameterizedTest
    @CsvSource({
        "conf/job.conf --executor-memory 3g, 1",
        "link.conf --conf spark.executor.memory=3g, 1",
        "conf/$1.conf --num-executors 2, 1",
        "$DIR/other.conf --num-executors 2, 5",
        "conf/job.conf, 5"
    })
    void aPropertiesFileKeepsItsExecutorsWhileAJobOfTheRepositoryBuildsOnThem(String options, int cores)
            throws IOException {
        Files.createDirectory(folder.resolve(".git"));
        Path settings = Files.writeString(
                Files.createDirectory(folder.resolve("conf")).resolve("job.conf"),
                "spark.executor.cores 1\nspark.executor.memory 4g\nspark.executor.instances 30\n");
        Files.createSymbolicLink(folder.resolve("link.conf"), settings);
        script("--properties-file " + options + " a.jar");

        run("fix", settings).result();

        assertThat(settings).content().startsWith("spark.executor.cores " + cores + "\n");
    }

    @Test
    void sidecarsTakeRoomOnTheNodes() throws IOException {
        Path job = Files.writeString(folder.resolve("job.yaml"), """
                kind: SparkApplication
                spec:
                  driver:
                    sidecars: [{resources: {limits: {memory: 12Gi}}}]
                  executor:
                    instances: 99
                    cores: 3
                    memory: 8g
                    memoryOverhead: 2g
                    sidecars:
                      - resources: {requests: {cpu: 500m, memory: 4Gi}, limits: {memory: 9Gi}}
                      - resources: {requests: {memory: 1Gi}}
                """);
        Path cluster = Files.writeString(
                folder.resolve("cluster.yaml"),
                "cluster: {manager: kubernetes, nodes: {count: 2, cores: 32, memory: 64g, allocatable: {cores: 30, memory: 56g}}}");

        // A node holds 3 pods of 10g + 5g, with 11g left. That is too little for the driver's 1408m + 12g.
        assertThat(Repository.parse(Run.of("advise", job, "--cluster", cluster, "--format", "json")
                                .result())
                        .at("/jobs/0/current/placed")
                        .asInt())
                .isEqualTo(2 * 3 - 1);
    }

    @Test
    void anOldMasterIsReplacedByItsOwnFlag() throws IOException {
        assertThat(run("advise", script("--master yarn-cluster --executor-memory 8g a.jar"), "--format", "submit")
                        .result())
                .contains("--master yarn ", "--conf spark.submit.deployMode=cluster");
    }

    @Test
    void aSizingFlagAfterTheApplicationIsAWarningAtItsLine() throws IOException {
        Run advised = run(
                "advise",
                script("--executor-memory 8g a.py \\\n --executor-cores 4 --executor-memory 8g --input x"),
                "--fail-on",
                "warning");
        assertThat(advised.exit()).isEqualTo(1);
        assertThat(advised.out())
                .containsIgnoringWhitespaces("Spark never sees --executor-cores.")
                .contains("run.sh:2")
                .doesNotContain("--input");
    }

    @Test
    void workersWithNoCoresStatedRunOneExecutorEach() throws IOException {
        Path cluster = Files.writeString(
                folder.resolve("cluster.yaml"),
                "cluster: {manager: standalone, nodes: {count: 4, cores: 16, memory: 64g}}");

        assertThat(Run.of(
                                "advise",
                                script("--executor-memory 20g --total-executor-cores 2 a.jar"),
                                "--cluster",
                                cluster)
                        .result())
                .containsIgnoringWhitespaces(
                        "holds 1 executor, so 4 nodes hold 4. Allowing for spark.cores.max, there is room for 2.")
                .doesNotContain("stranded-capacity");
    }

    @Test
    void aReasonSaysWhatStaysTheSame() throws IOException {
        assertThat(run(
                                "advise",
                                script("--num-executors 5 --executor-cores 8 --executor-memory 16g a.jar"),
                                "--format",
                                "json")
                        .result())
                .contains("Each task slot keeps its 2g of heap");
    }

    private Path script(String arguments) throws IOException {
        return Files.writeString(folder.resolve("run.sh"), "spark-submit " + arguments + "\n");
    }

    private static Run run(Object... arguments) {
        return Run.of(
                Stream.concat(Stream.of(arguments), Stream.of("--nodes", 6, "--node-cores", 16, "--node-memory", "64g"))
                        .toArray());
    }
}
