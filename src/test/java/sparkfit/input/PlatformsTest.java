package sparkfit.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sparkfit.Shared;
import sparkfit.cli.Run;
import sparkfit.cli.Shell;
import sparkfit.facts.Cluster;
import sparkfit.facts.NodeGroup;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Reserve;
import sparkfit.input.description.Description;
import sparkfit.input.job.ParsedJob;
import sparkfit.spark.Resources;

class PlatformsTest {
    @ParameterizedTest
    @CsvSource({
        "m5.4xlarge, 16, 65536",
        "R7GD.16XLARGE, 64, 524288",
        "i3.xlarge, 4, 31232",
        "n1-highcpu-16, 16, 14745",
        "n2-highmem-128, 128, 884736",
        "c3-standard-22-lssd, 22, 90112",
        "n2-custom-6-20480, 6, 20480",
        "Standard_DS3_v2, 4, 14336",
        "Standard_DS13_v2, 8, 57344",
        "standard_e16ds_v5, 16, 131072",
        "Standard_F4s, 4, 8192"
    })
    void anInstanceTypeGivesCoresAndMemory(String type, long cores, long mib) {
        assertThat(group("nodes: {count: 1, instanceType: " + type + "}").hardware())
                .isEqualTo(new Resources(cores * 1000, mib));
    }

    @ParameterizedTest
    @CsvSource({
        "emr, m5.4xlarge, 16000, 57344",
        // Not published, so as little as the m6g, c6g and r6g of that memory.
        "emr, m7i.4xlarge, 16000, 54272",
        "emr, c7g.xlarge, 4000, 5632",
        "emr, r7g.12xlarge, 48000, 366592",
        "dataproc, n1-standard-8, 8000, 24576",
        // 110m and 400m of CPU; 65536 less 7.5%, 255 + 11 x 234, 100 and 512.
        "eks, m5.4xlarge, 15490, 57180",
        // The formula leaves 59824; less 3% of 65536, and 512.
        "gke, n2-standard-16, 15490, 57346",
        // 260m and 400m; 65536 less 3%, 5050, 100 and 512.
        "aks, Standard_D16s_v3, 15340, 57908",
        // (8192 x 0.97 - 4800) x 0.8
        "databricks, Standard_F4s, 4000, 2517"
    })
    void aPlatformOffersItsShare(String platform, String type, long milliCores, long mib) {
        NodeGroup group = group("platform: " + platform + ", nodes: {count: 1, instanceType: " + type + "}");
        assertThat(Reserve.NOTHING.offerOf(group)).isEqualTo(new Resources(milliCores, mib));
    }

    @ParameterizedTest
    @CsvSource({"emr", "dataproc", "eks", "gke", "aks", "databricks"})
    void aStatedAllocatableWins(String platform) {
        NodeGroup group = group("platform: " + platform
                + ", nodes: {count: 1, instanceType: m5.4xlarge, allocatable: {cores: 14, memory: 61g}}");
        assertThat(Reserve.NOTHING.offerOf(group)).isEqualTo(new Resources(14_000, 61 * 1024));
    }

    @Test
    void theEnvironmentNamesFilesForEveryClusterAndTheLastWins(@TempDir Path home)
            throws IOException, InterruptedException {
        String family = "families: [{names: [lab1.*], memoryPerCore: %s, sizes: {big: 10}}]";
        Files.writeString(home.resolve("old.yaml"), family.formatted("2g"));
        Files.writeString(home.resolve("new.yaml"), family.formatted("7g"));

        Run run = Shell.install(home)
                .run(home, "SPARKFIT_PLATFORMS=old.yaml:new.yaml sparkfit advise --nodes 2 --instance-type lab1.big");

        assertThat(run.result()).contains("10 cores", "70g");
    }

    @Test
    void anEstimateSaysThatItIsOne() {
        assertThat(cluster("platform: emr, nodes: {count: 1, instanceType: m8g.4xlarge}")
                        .assumptions())
                .anyMatch(phrase -> phrase.contains("by its family's ratio"))
                .anyMatch(phrase -> phrase.contains("53g") && phrase.contains("state allocatable"));
    }

    @ParameterizedTest
    @CsvSource({
        "emr, emr-5.36.1, 2.4",
        "emr, emr-6.2.0, 3.0",
        "emr, emr-6.9.0, 3.3",
        "emr, emr-6.10.0, 3.3",
        "emr, 6.15, 3.4",
        "emr, emr-7.10.0, 3.5",
        "dataproc, 2.0.50-ubuntu18, 3.1",
        "dataproc, 2.1, 3.3",
        "databricks, 10.4.x-aarch64-scala2.12, 3.2",
        "databricks, 13.3 LTS, 3.4",
        "databricks, 18.x-scala2.13, 4.1"
    })
    void aReleaseGivesItsSpark(String platform, String release, String spark) {
        Cluster cluster = cluster(
                "platform: " + platform + ", release: " + release + ", nodes: {count: 1, cores: 8, memory: 32g}");
        assertThat(cluster.sparkVersion()).isEqualTo(spark);
        assertThat(cluster.assumptions()).noneMatch(phrase -> phrase.startsWith("Spark"));
    }

    @Test
    void aReleasePastTheTableIsNotTakenForTheLastOne() {
        assertThat(cluster("platform: emr, release: emr-9.0.0, nodes: {count: 1, instanceType: m5.xlarge}")
                        .assumptions())
                .contains("Spark 3.5, since the release emr-9.0.0 is not known");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nodes: {count: 1, instanceType: x9.huge}                            | state the nodes' cores and memory
            platform: erm, nodes: {count: 1, instanceType: m5.xlarge}           | did you mean emr?
            platform: gke, manager: yarn, nodes: {count: 1, cores: 4, memory: 8g} | but GKE runs on kubernetes
            release: 6.15, nodes: {count: 1, cores: 4, memory: 8g}              | needs a platform
            platform: emr, release: emr-5.13.0, nodes: {count: 1, instanceType: m5.xlarge} | whose Spark is outside
            platform: databricks, quota: {cores: 8}, nodes: {count: 1, cores: 4, memory: 8g} | has all its cluster
            daemonSets: {cores: 1}, nodes: {count: 1, cores: 4, memory: 8g}     | but the manager is yarn
            """)
    void aMistakeIsNamed(String keys, String cause) {
        assertThatThrownBy(() -> cluster(keys))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void anUnknownTypeIsFineBesideItsSize() {
        assertThat(group("platform: dataproc, nodes: {count: 1, instanceType: x9-huge, cores: 10, memory: 100g}")
                        .offeredMiB())
                .isEqualTo(80 * 1024);
    }

    @Test
    void aUsersFileAddsAndOverrides(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("ours.yaml"), """
                families: [{names: [rack-*], memoryPerCore: 6g, sizes: [24]}]
                platforms:
                  emr: {offers: [{names: [m5.*], memory: {4xlarge: 50g}}]}
                  lab: {manager: standalone, keeps: {memory: 4g}}
                """);
        Path file = Files.writeString(folder.resolve("clusters.yaml"), """
                cluster:
                  platformFiles: ours.yaml
                  platform: emr
                  nodes: [{count: 1, instanceType: m5.4xlarge}, {count: 1, instanceType: m5.xlarge}]
                job: {}
                ---
                cluster: {platformFiles: [ours.yaml], platform: lab, nodes: {count: 1, instanceType: rack-24}}
                job: {}
                """);
        List<ParsedJob> jobs = Description.read(file).jobs();
        assertThat(jobs.get(0).cluster().groups())
                .extracting(NodeGroup::offeredMiB)
                .containsExactly(50 * 1024L, 12288L);
        assertThat(jobs.get(1).cluster().manager()).isEqualTo("standalone");
        assertThat(jobs.get(1).cluster().groups().get(0).offeredMiB()).isEqualTo(140 * 1024);
    }

    @Test
    void thePublicCatalogueAgrees() throws IOException {
        List<String> rows = Files.readAllLines(Shared.file("notes/instance-types.tsv")).stream()
                .filter(line -> line.matches("(aws|gcp|azure)\t.*"))
                .toList();
        assertThat(rows).isNotEmpty().allSatisfy(row -> {
            String[] cells = row.split("\t", -1);
            NodeGroup group = group("platform: emr, nodes: {count: 1, instanceType: " + cells[1] + "}");
            assertThat(group.hardware()).isEqualTo(new Resources(Long.parseLong(cells[2]) * 1000, (long)
                    (Double.parseDouble(cells[3]) * 1024)));
            if (!cells[4].isEmpty()) {
                assertThat(group.offeredMiB()).isEqualTo(Long.parseLong(cells[4]));
            }
        });
    }

    private static NodeGroup group(String keys) {
        return cluster(keys).groups().get(0);
    }

    private static Cluster cluster(String keys) {
        return Description.parse("cluster: {" + keys + "}", "cluster.yaml").requireCluster();
    }
}
