package sparkfit.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sparkfit.Advisor;
import sparkfit.Fuzz;
import sparkfit.engine.Change;
import sparkfit.facts.Origin;
import sparkfit.fix.Fix;
import sparkfit.fix.Fixed;
import sparkfit.fix.Formats;
import sparkfit.input.description.ClusterFile;
import sparkfit.input.description.Description;
import sparkfit.input.job.ParsedJob;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.YamlTree;

/** Sound files after a few slips are refused with their cause, or else advised on and fixed without a crash. */
class SlipsFuzzTest {
    private static final Advisor ADVISOR = Advisor.builder().build();
    private static final Map<String, String> CONF = new TreeMap<>(Map.of(
            "spark.executor.instances",
            "6",
            "spark.executor.cores",
            "16",
            "spark.executor.memory",
            "60g",
            "spark.sql.shuffle.partition",
            "40",
            "spark.executor.memoryOverhead",
            "100m"));

    @TempDir
    Path folder;

    static Stream<Arguments> jobFiles() throws IOException {
        List<Arguments> files = new ArrayList<>();
        for (Formats format : Formats.values()) {
            files.add(Arguments.of(format.file(), format.write(CONF)));
        }
        for (String name : List.of(
                "formats/emr-cluster.json",
                "formats/spark-application.yml",
                "formats/nightly.sh",
                "gc-and-spill.yaml",
                "mixed-cluster.yaml",
                "emr.yaml")) {
            Path sample = Path.of("samples", name);
            files.add(Arguments.of(sample.getFileName().toString(), Files.readString(sample)));
        }
        files.add(Arguments.of("databricks.yaml", """
                new_cluster:
                  spark_version: 15.4.x-scala2.12
                  node_type_id: m5.4xlarge
                  autoscale: {min_workers: 2, max_workers: 8}
                  spark_conf: {spark.sql.shuffle.partitions: "4"}
                """));
        return files.stream();
    }

    @ParameterizedTest(name = "{index} {0}")
    @MethodSource("jobFiles")
    void aJobFile(String name, String sound) throws IOException {
        Random random = Fuzz.random();
        Path file = folder.resolve(name);
        int fixed = 0;
        for (int round = 0; round < Fuzz.rounds(40); round++) {
            String text = Fuzz.slip(sound, random);
            Files.writeString(file, text);
            fixed += Fuzz.accepts(text, () -> checkFix(file)) ? 1 : 0;
        }
        assertThat(fixed).isPositive();
    }

    @ParameterizedTest(name = "{index}")
    @ValueSource(strings = {"""
        {"kind": "List", "items": [
         {"kind": "Node", "metadata": {"name": "a", "labels": {"pool": "x"}}, "spec": {"taints": [{"key": "k", "effect": "NoSchedule"}]},
          "status": {"allocatable": {"cpu": "15890m", "memory": "60Gi"}, "capacity": {"cpu": "16", "memory": "64Gi"}}},
         {"kind": "Pod", "metadata": {"ownerReferences": [{"kind": "DaemonSet"}]},
          "spec": {"nodeName": "a", "containers": [{"resources": {"requests": {"cpu": "1", "memory": "1Gi"}}}]}}]}
        """, """
        {"nodes": {"node": [{"state": "RUNNING", "nodeLabels": ["x"], "usedMemoryMB": 1024, "availMemoryMB": 56320,
          "usedVirtualCores": 1, "availableVirtualCores": 15}]}}
        """, """
        {"Cluster": {"ReleaseLabel": "emr-7.2.0", "InstanceFleets": [{"InstanceFleetType": "CORE", "TargetOnDemandCapacity": 8,
          "InstanceTypeSpecifications": [{"InstanceType": "m5.4xlarge", "WeightedCapacity": 2}]}]}}
        """, """
        config:
          workerConfig: {numInstances: 4, machineTypeUri: n2-custom-16-65536}
          softwareConfig:
            imageVersion: 2.2.1
            properties: {"yarn:yarn.nodemanager.resource.memory-mb": 50000, "spark:spark.executor.cores": 4}
        """, """
        {"spark_version": "15.4.x", "node_type_id": "Standard_D16ds_v5", "num_workers": 4, "spark_conf": {"spark.task.cpus": "2"}}
        """, """
        <configuration>
        <property><name>yarn.nodemanager.resource.memory-mb</name><value>57344</value></property>
        <property><name>yarn.scheduler.minimum-allocation-mb</name><value>32</value></property>
        </configuration>
        """})
    void aDump(String sound) throws IOException {
        Random random = Fuzz.random();
        Path file = folder.resolve("dump");
        Optional<Node> counted = sound.startsWith("<")
                ? Optional.of(YamlTree.documents("nodes: {count: 3}", "flags").get(0))
                : Optional.empty();
        int read = 0;
        for (int round = 0; round < Fuzz.rounds(150); round++) {
            String text = Fuzz.slip(sound, random);
            Files.writeString(file, text);
            read += Fuzz.accepts(
                            text,
                            () -> ADVISOR.advise(
                                    Description.blankJobOn(ClusterFile.read(file, counted), new Origin("job", 1))))
                    ? 1
                    : 0;
        }
        assertThat(read).isPositive();
    }

    /** What is written reads back as the old settings with the reported changes, and a second run changes nothing. */
    private static void checkFix(Path file) {
        Fix fix = new Fix(
                ADVISOR, jobs -> jobs.stream().map(SlipsFuzzTest::onNodes).toList());
        List<Map<String, String>> expected = settings(file);
        Fixed fixed = fix.plan(file, Map.of());
        for (int job = 0; job < expected.size(); job++) {
            for (Change change : fixed.changes().get(job)) {
                expected.get(job).compute(change.key(), (key, old) -> change.to());
            }
        }
        assertThat(fixed.diff().isEmpty()).isNotEqualTo(fixed.changed());
        fixed.write();
        assertThat(settings(file)).as(fixed.before()).isEqualTo(expected);
        assertThat(fix.plan(file, Map.of()).after()).as(fixed.before()).isEqualTo(fixed.after());
    }

    private static List<Map<String, String>> settings(Path file) {
        return JobFiles.read(file, Map.of()).stream()
                .<Map<String, String>>map(each -> each.job().conf().entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, entry -> entry.getValue().text())))
                .toList();
    }

    private static ParsedJob onNodes(ParsedJob job) {
        String cluster =
                "cluster: {manager: " + job.cluster().manager() + ", nodes: {count: 6, cores: 16, memory: 64g}}";
        return job.cluster().nodesKnown()
                ? job
                : job.on(Description.parse(cluster, "cluster").requireCluster());
    }
}
