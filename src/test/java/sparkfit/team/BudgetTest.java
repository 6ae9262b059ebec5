package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sparkfit.Advisor;
import sparkfit.cli.Run;
import sparkfit.engine.Advice;
import sparkfit.engine.Finding;
import sparkfit.facts.Shape;

/** A job's totals, and the advice under the sample's budget of 40 cores and 200g. */
class BudgetTest {
    private static final Advisor ADVISOR =
            Advisor.builder().rules(Path.of("samples/team-budget")).build();
    private static final Map<String, String> MASTERS =
            Map.of("yarn", "yarn", "kubernetes", "k8s://api", "standalone", "spark://master:7077");

    @TempDir
    Path folder;

    /** YARN rounds 9g + 921m up to 10g, the driver's 1g + 384m to 2g, and the master's 512m + 384m to 1g. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            yarn       | cluster | executor.instances=4                                  | 21 | 43008
            yarn       | client  | executor.instances=4 driver.memory=8g yarn.am.cores=2 | 22 | 41984
            kubernetes | cluster | executor.instances=4                                  | 21 | 41956
            kubernetes | client  | executor.instances=4                                  | 20 | 40548
            kubernetes | client  | executor.instances=4 kubernetes.executor.request.cores=2500m | 10 | 40548
            standalone | cluster | cores.max=22                                          | 21 | 37888
            standalone | client  | cores.max=22                                          | 20 | 36864
            standalone | client  | executor.instances=4                            | Infinity | Infinity
            yarn | cluster | dynamicAllocation.enabled=true dynamicAllocation.maxExecutors=100 | 501 | 1026048
            yarn | cluster | dynamicAllocation.enabled=true                        | Infinity | Infinity
            """)
    void totalsAreWhatTheManagerBooks(String manager, String mode, String conf, double cores, double memoryMiB)
            throws IOException {
        for (int nodes : List.of(0, 2, 6)) {
            Advice advice = advise(manager, nodes, mode, "executor.cores=5 executor.memory=9g " + conf);
            Shape shape = Objects.requireNonNull(advice.current());

            assertThat(shape.totalCores()).as("on %d nodes", nodes).isEqualTo(cores);
            assertThat(shape.totalMemoryMiB()).as("on %d nodes", nodes).isEqualTo(memoryMiB);
        }
    }

    @Test
    void sidecarsCount() throws IOException {
        Path manifest = Files.writeString(folder.resolve("job.yaml"), """
                apiVersion: sparkoperator.k8s.io/v1beta2
                kind: SparkApplication
                metadata: {name: etl}
                spec:
                  type: Scala
                  mode: cluster
                  driver:
                    cores: 1
                    memory: 1g
                    sidecars: [{name: log, resources: {requests: {cpu: 250m, memory: 100Mi}}}]
                  executor:
                    instances: 4
                    cores: 5
                    memory: 10g
                    sidecars: [{name: log, resources: {requests: {cpu: 500m, memory: 256Mi}}}]
                """);
        Shape shape = Objects.requireNonNull(ADVISOR.advise(manifest).get(0).current());

        assertThat(shape.totalCores()).isEqualTo(4 * 5.5 + 1.25);
        assertThat(shape.totalMemoryMiB()).isEqualTo(4 * (10240 + 1024 + 256) + 1024 + 384 + 100);
    }

    /** Two nodes have room for only nine executors of 3 cores beside the driver. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            yarn       | 6 | dynamicAllocation.enabled=true | dynamicAllocation.maxExecutors | 13
            yarn       | 2 | dynamicAllocation.enabled=true | dynamicAllocation.maxExecutors | 9
            yarn       | 0 | dynamicAllocation.enabled=true | dynamicAllocation.maxExecutors | 13
            kubernetes | 0 | dynamicAllocation.enabled=true dynamicAllocation.minExecutors=20 | dynamicAllocation.maxExecutors | 13
            yarn       | 0 | executor.instances=30          | executor.instances             | 13
            standalone | 6 | task.cpus=1                    | cores.max                      | 39
            standalone | 0 | task.cpus=1                    | cores.max                      | 39
            """)
    void theAdviceGivesTheMostThatTheBudgetAllows(String manager, int nodes, String conf, String key, String value)
            throws IOException {
        Advice advice = advise(manager, nodes, "cluster", "executor.cores=3 executor.memory=6g " + conf);

        assertThat(advice.conf()).containsEntry("spark." + key, value).containsEntry("spark.executor.cores", "3");
        assertThat(coreBudget(advice).fixed()).isTrue();
    }

    /** At worst each core is an executor of its own, and 200g holds 25 of 8g. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            executor.memory=2g               | unlimited cores | 40
            executor.memory=2g cores.max=400 | 400 cores       | 40
            executor.memory=8g               | unlimited cores | 25
            executor.memory=2g dynamicAllocation.enabled=true dynamicAllocation.maxExecutors=2 | unlimited cores | 40
            """)
    void wholeWorkersOfUnknownSizeAreHeldToItToo(String conf, String taken, String coresMax) throws IOException {
        Advice advice = advise("standalone", 0, "client", conf);

        assertThat(coreBudget(advice).message()).isEqualTo("The job may take " + taken + "; the budget is 40.");
        assertThat(coreBudget(advice).fixed()).isTrue();
        assertThat(advice.conf()).containsEntry("spark.cores.max", coresMax).doesNotContainKey("spark.executor.cores");
    }

    @Test
    void theSamplesCasesPass() {
        assertThat(Run.of("rules", "test", "samples/team-budget").result()).isEqualTo("5 passed, 0 failed\n");
    }

    private static Finding coreBudget(Advice advice) {
        return advice.findings().stream()
                .filter(finding -> finding.rule().equals("acme-core-budget"))
                .findFirst()
                .orElseThrow();
    }

    /** With 0 nodes they are unknown. {@code conf} is words like {@code key=value}, less each key's {@code spark.}. */
    private Advice advise(String manager, int nodes, String mode, String conf) throws IOException {
        String command = "spark-submit --master %s --deploy-mode %s --conf spark.%s etl.jar"
                .formatted(MASTERS.get(manager), mode, conf.replace(" ", " --conf spark."));
        String description = """
                cluster: {manager: %s, nodes: {count: %d, cores: 16, memory: 64g}}
                job: {deployMode: %s, conf: {spark.%s}}
                """.formatted(
                        manager, nodes, mode, conf.replace(" ", ", spark.").replace("=", ": "));
        Path file = nodes == 0
                ? Files.writeString(folder.resolve("job.sh"), command)
                : Files.writeString(folder.resolve("job.yaml"), description);
        return ADVISOR.advise(file).get(0);
    }
}
