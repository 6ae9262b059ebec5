package sparkfit;

import static org.assertj.core.api.Assertions.assertThat;
import static sparkfit.input.NodeLists.list;
import static sparkfit.input.NodeLists.node;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sparkfit.cli.Run;
import sparkfit.engine.Advice;
import sparkfit.input.description.Description;

/** Advice on dumps and platforms. Each node of the dump holds three executors of 5 cores and 19g. */
class RealClustersTest {
    private static final Advisor ADVISOR = Advisor.builder().build();
    private static final String TAINT =
            "\"taints\": [{\"key\": \"only\", \"value\": \"spark\", \"effect\": \"NoSchedule\"}]";
    private static final String FORTY =
            "spark.executor.instances: 40, spark.executor.cores: 5, spark.executor.memory: 19g";

    @TempDir
    Path folder;

    @BeforeEach
    void writeDump() throws IOException {
        Files.writeString(
                folder.resolve("nodes.json"),
                list(List.of(
                        node("a", "general", "16", "64Gi", "", "True"),
                        node("b", "general", "16", "64Gi", "", "True"),
                        node("c", "spark", "16", "64Gi", TAINT, "True"))));
    }

    @Test
    void aDumpAloneCutsNoCount() {
        Advice advice = onDump("", "conf: {" + FORTY + "}");
        assertThat(findings(advice)).contains("executors-do-not-fit info");
        assertThat(advice.current().placed()).isEqualTo(6);
        assertThat(advice.changes()).isEmpty();
        assertThat(advice.starts()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                              | spark.executor.instances
            , shared: false   | spark.executor.instances
            , shared: true    | spark.dynamicAllocation.maxExecutors
            """)
    void aJobThatIsReshapedKeepsItsSlots(String keys, String countKey) {
        Advice advice = onDump(
                keys == null ? "" : keys,
                "conf: {spark.executor.instances: 20, spark.executor.cores: 10, spark.executor.memory: 38g}");
        assertThat(advice.conf()).containsEntry("spark.executor.cores", "5").containsEntry(countKey, "40");
    }

    @Test
    void aQuotaIsAMaximum() {
        assertThat(onDump(", quota: {cores: 100}", "conf: {" + FORTY + "}").conf())
                .containsEntry("spark.executor.instances", "20");
    }

    @Test
    void theRecipeSetsNoCeilingOnAJobThatGrowsWithItsCluster() {
        Advice advice = onDump("", "conf: {spark.dynamicAllocation.enabled: true}");
        assertThat(advice.conf())
                .containsEntry("spark.executor.cores", "5")
                .doesNotContainKey("spark.dynamicAllocation.maxExecutors");
    }

    @ParameterizedTest
    @CsvSource({"pool: spark, 3", "pool: general, 6", "kubernetes.io/hostname: b, 3"})
    void aSelectorNarrowsTheNodes(String label, long placed) {
        assertThat(onDump("", "conf: {" + FORTY + ", spark.kubernetes.node.selector." + label + "}")
                        .current()
                        .placed())
                .isEqualTo(placed);
    }

    @Test
    void aPoolThatIsScaledToNothingLeavesFitUnchecked() {
        Advice advice = onDump("", "conf: {" + FORTY + ", spark.kubernetes.node.selector.pool: spot}");
        assertThat(findings(advice)).contains("no-matching-node warning");
        assertThat(advice.starts()).isTrue();
    }

    @Test
    void flagsNameAPlatformOrCompleteADump() {
        // 57344m / 3 holds 15g and the 3g that EMR's 18.75% rounds up to.
        assertThat(Run.of("advise", "--nodes", 6, "--platform", "emr", "--instance-type", "m5.4xlarge")
                        .result())
                .contains("17 executors, each with 5 cores, 15g of heap and 3g of overhead");
        assertThat(Run.of("advise", "--cluster", folder.resolve("nodes.json"), "--spark-version", "4.0")
                        .result())
                .contains("Kubernetes, Spark 4.0");
    }

    @ParameterizedTest
    @CsvSource({
        "heap-equals-maximum, 27033, 0",
        "kibibytes, 614400, 0",
        "python-pod, 1184, 2",
        "sized-against-ram, 18432, 20",
        "standalone-cores-unset, 3072, 1",
        "textbook-on-emr, 21504, 12"
    })
    void aPublicFailureComesOutRight(String name, long containerMiB, long placed) {
        Advice advice = ADVISOR.advise(Shared.file("cases/" + name + ".yaml")).get(0);
        assertThat(advice.current().containerMiB()).isEqualTo(containerMiB);
        assertThat(advice.current().placed()).isEqualTo(placed);
        assertThat(advice.recommended().placed()).isEqualTo(advice.recommended().executors());
    }

    @Test
    void adviceSettlesOnEveryPlatformAndOnDumps() {
        Random random = new Random(5);
        for (int job = 0; job < 600; job++) {
            String cluster = job % 4 == 0 ? "dump: nodes.json" : platform(random);
            String quota = cluster.contains("databricks") ? "" : ", quota: {cores: 40}";
            cluster += pick(random, "", "", ", shared: true", ", shared: false", quota);
            Map<String, String> conf = new LinkedHashMap<>();
            conf.put("spark.executor.cores", pick(random, "", "1", "4", "8", "16"));
            conf.put("spark.executor.memory", pick(random, "", "2g", "19g", "60g"));
            conf.put("spark.executor.instances", pick(random, "", "2", "17", "200"));
            conf.put("spark.dynamicAllocation.enabled", pick(random, "", "true", "false"));
            conf.values().removeIf(String::isEmpty);
            Advice advice = advise(cluster, "conf: " + mapping(conf));
            String account = cluster + " " + conf + " -> " + advice.conf();
            assertThat(advice.starts()).as(account).isTrue();
            assertThat(advice.recommended().fits()).as(account).isTrue();
            assertThat(advise(cluster, "conf: " + mapping(advice.conf())).changes())
                    .as(account)
                    .isEmpty();
        }
    }

    private static String platform(Random random) {
        String groups = random.ints(1 + random.nextInt(3), 2, 12)
                .mapToObj(count -> "{count: " + count + ", instanceType: "
                        + pick(random, "m5.xlarge", "r5.2xlarge", "c6g.4xlarge", "m7i.4xlarge", "r6i.16xlarge") + "}")
                .collect(Collectors.joining(", "));
        return "platform: " + pick(random, "emr", "dataproc", "databricks", "eks", "gke", "aks") + ", nodes: [" + groups
                + "]";
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static String mapping(Map<String, String> conf) {
        return conf.entrySet().stream()
                .map(entry -> entry.getKey() + ": " + entry.getValue())
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private Advice onDump(String clusterKeys, String jobKeys) {
        return advise("dump: nodes.json" + clusterKeys, "deployMode: client, " + jobKeys);
    }

    private Advice advise(String clusterKeys, String jobKeys) {
        String text = "cluster: {" + clusterKeys + "}\njob: {" + jobKeys + "}";
        return ADVISOR.advise(Description.parse(text, folder.resolve("job.yaml").toString())
                .jobs()
                .get(0));
    }

    private static List<String> findings(Advice advice) {
        return advice.findings().stream()
                .map(finding -> finding.rule() + " " + finding.severity().id())
                .toList();
    }
}
