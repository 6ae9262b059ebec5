package sparkfit.fix;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sparkfit.Advisor;
import sparkfit.facts.Cluster;
import sparkfit.input.description.Description;
import sparkfit.spark.Amount;

/** Thirty 1-core executors become six of 5 cores, so each does the work of five. */
class TiedValuesTest {
    private static final Advisor ADVISOR = Advisor.builder().build();
    private static final Cluster CLUSTER = Description.parse(
                    "cluster: {manager: kubernetes, nodes: {count: 8, cores: 16, memory: 64g}}", "cluster.yaml")
            .requireCluster();

    private static final String VOLUME = "spark.kubernetes.executor.volumes.emptyDir.scratch.options.sizeLimit";

    private static final String KUBEFLOW = """
            kind: SparkApplication
            spec:
              executor:
                instances: 30
                cores: 1
                memory: 3g
                memoryOverhead: 1g
            """;

    private static final String APACHE = """
            apiVersion: spark.apache.org/v1
            kind: SparkApplication
            spec:
              sparkConf:
                spark.executor.instances: "30"
                spark.executor.cores: "1"
                spark.executor.memory: 3g
              applicationTolerations:
                instanceConfig: {initExecutors: 24, minExecutors: 2, maxExecutors: 30}
            """;

    @TempDir
    Path folder;

    /** The pod grows from 4g to 20g. */
    @Test
    void aMemoryLimitKeepsItsProportionToThePod() throws IOException {
        assertThat(settled(KUBEFLOW + "    memoryLimit: 6Gi\n"))
                .contains("memory: 15g", "memoryOverhead: 5g", "memoryLimit: 30Gi");
    }

    @Test
    void aMemoryLimitBelowThePodsRequestIsRaised() throws IOException {
        assertThat(settled(KUBEFLOW + "  driver: {memory: 3g, memoryOverhead: 1g, memoryLimit: 3g}\n"))
                .contains("memoryLimit: 4g");
    }

    @Test
    void anOperatorsBoundsKeepTheirShareAndStayWithinReach() throws IOException {
        assertThat(settled(APACHE))
                .contains("instances: \"6\"", "{initExecutors: 4, minExecutors: 1, maxExecutors: 6}");
    }

    @Test
    void volumesKeepTheirTotal() throws IOException {
        assertThat(settled(KUBEFLOW + "  sparkConf: {" + VOLUME + ": 40Gi}\n")).contains("instances: 6", ": 200Gi");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "    memoryLimit: 6g\n# sparkfit: pin executor.memoryLimit",
                "    memoryLimit: ${LIMIT}",
                "    memoryLimit: &limit 6g\n  driver: {memoryLimit: *limit}",
                "    javaOptions: -XX:MaxDirectMemorySize=512m",
                "    javaOptions: -XX:+UseG1GC -XX:ActiveProcessorCount=1",
                "    env: [{name: OMP_NUM_THREADS, value: '2'}]",
                "    volumeMounts: [{name: s}]\n  volumes: [{name: s, emptyDir: {sizeLimit: 9Gi}}]"
            })
    void theShapeStaysBesideAValueThatCannotMove(String more) throws IOException {
        assertThat(settled(KUBEFLOW + more + "\n")).contains("instances: 30", "cores: 1", "memory: 3g");
    }

    @ParameterizedTest
    @ValueSource(strings = {"    javaOptions: -XX:+UseG1GC", "    env: [{name: OMP_NUM_THREADS, value: '1'}]"})
    void aValueThatSuitsAnyShapeHoldsNothingBack(String more) throws IOException {
        assertThat(settled(KUBEFLOW + more + "\n")).contains("instances: 6", "cores: 5");
    }

    @ParameterizedTest
    @CsvSource({"100Gi, 1, 3, 34Gi", "1Ti, 1, 4, 256Gi", "1.5g, 2, 1, 3g", "1.5T, 7, 7, 1.5T", "9, 5, 3, 15"})
    void anAmountKeepsItsUnitAndIsRoundedUp(String amount, long numerator, long denominator, String expected) {
        assertThat(Amount.parse(amount).orElseThrow().scaled(numerator, denominator))
                .hasToString(expected);
    }

    /** The fixed text, which a second fix leaves alone. */
    private String settled(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("job.yaml"), text);
        Fix fix = new Fix(
                ADVISOR, jobs -> jobs.stream().map(job -> job.on(CLUSTER)).toList());
        fix.plan(file, Map.of()).write();
        assertThat(fix.plan(file, Map.of()).changed()).isFalse();
        return Files.readString(file);
    }
}
