package sparkfit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeFilesTest {
    @TempDir
    Path folder;

    @Test
    void anUnknownValueGroundsNoFindingAndNoFigure() throws IOException {
        Path script = script("--num-executors 3 --executor-cores 16 --executor-memory $1 a.jar");
        assertThat(run("advise", script, "--format", "json").result())
                .contains("unresolved-value", "fat-executor", "\"cores\": 16", "\"heapMiB\": null", "\"changes\": []")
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
        assertThat(run("fix", script).result()).contains("spark.executor.cores: 16 -> 5");
        assertThat(run("fix", script).result()).contains("nothing changed");
        assertThat(run("fix", script("--executor-memory $((100))g a.jar")).exit())
                .isEqualTo(1);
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

    private Path script(String arguments) throws IOException {
        return Files.writeString(folder.resolve("run.sh"), "spark-submit " + arguments + "\n");
    }

    private static Run run(Object... arguments) {
        return Run.of(
                Stream.concat(Stream.of(arguments), Stream.of("--nodes", 6, "--node-cores", 16, "--node-memory", "64g"))
                        .toArray());
    }
}
