package sparkfit.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sparkfit.facts.Metrics;
import sparkfit.facts.NodeGroup;
import sparkfit.facts.Value;
import sparkfit.input.description.Description;
import sparkfit.input.job.ParsedJob;
import sparkfit.input.job.WrittenFor;
import sparkfit.spark.Manager;
import sparkfit.spark.Resources;

class DescriptionTest {
    private static final Resources NODE = new Resources(16_000, 65_536);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFcluster:\r\n  nodes:\r\n\r\n    count: 6\r\n    cores: 16  \r\n    memory: 64g",
                "---\nCluster: {NODES: [{Count: '6', cores: 16.0, memory: 64 GB}]} # ours\n...\n",
                "{\"cluster\": {\"nodes\": {\"count\": 6, \"cores\": 16, \"memory\": \"65536Mi\"}}}",
                "cluster: {shared: , nodes: {count: {min: 2, max: 6}, cores: 16, memory: 64Gi}}"
            })
    void aClusterReadsTheSameHoweverItIsSaved(String text, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("cluster.yaml"), text);
        List<NodeGroup> groups = Description.read(file).requireCluster().groups();

        assertThat(groups).extracting(NodeGroup::count).containsExactly(6L);
        assertThat(groups).extracting(NodeGroup::hardware).containsExactly(NODE);
    }

    @Test
    void namesWhatWasPastedWithTheText() {
        assertThatThrownBy(() -> Description.parse("```yaml\njob:\n```", "a.yaml"))
                .hasMessageContainingAll("a.yaml:1:", "Markdown fence");
        assertThatThrownBy(() -> Description.parse("// nightly\n{\"job\": {}}", "a.json"))
                .hasMessageContainingAll("a.json:1:", "comments");
    }

    @Test
    void aMappingsOwnKeysBeatMergedOnes() {
        ParsedJob described = jobs("""
                cluster:
                  nodes:
                    - &standard {count: 2, cores: &cores 16, memory: 64g}
                    - {count: 6, <<: *standard}
                job:
                  conf: {spark.executor.cores: *cores}
                """).get(0);

        assertThat(described.cluster().groups()).extracting(NodeGroup::count).containsExactly(2L, 6L);
        assertThat(described.cluster().groups()).extracting(NodeGroup::hardware).containsOnly(NODE);
        assertThat(described.job().conf().values())
                .extracting(value -> value.text() + " at " + value.origin())
                .containsExactly("16 at jobs.yaml:6");
    }

    @Test
    void theFirstOfSeveralMergedMappingsWins() {
        List<ParsedJob> jobs = jobs("job: {labels: {<<: [{team: a}, {team: b, tier: gold}]}}");

        assertThat(jobs.get(0).job().labels()).containsEntry("team", "a").containsEntry("tier", "gold");
    }

    @Test
    void aClusterThatStandsAloneServesTheJobsAfterIt() {
        List<ParsedJob> jobs = jobs("""
                job: {name: before}
                ---
                cluster: {nodes: {count: 6, cores: 16, memory: 64g}}
                ---
                cluster: {nodes: {count: 1, cores: 16, memory: 64g}}
                job: {name: own}
                ---
                job:
                """);

        assertThat(jobs).extracting(each -> each.job().name()).containsExactly("before", "own", "jobs");
        assertThat(jobs.get(0).cluster().nodesKnown()).isFalse();
        assertThat(jobs.get(1).cluster().groups()).extracting(NodeGroup::count).containsExactly(1L);
        assertThat(jobs.get(2).cluster().groups()).extracting(NodeGroup::count).containsExactly(6L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"010", "3.10", "yes", "1_000", "0x10", "1e3"})
    void aSettingStaysAsItWasTyped(String typed) {
        assertThat(jobs("job: {conf: {spark.executor.cores: " + typed + "}}")
                        .get(0)
                        .job()
                        .conf()
                        .values())
                .extracting(Value::text)
                .containsExactly(typed);
    }

    @ParameterizedTest
    @CsvSource({"90s, 90000", "1.5 h, 5400000", "1h 30m, 5400000", "2 Minutes, 120000", "250ms, 250"})
    void timesTakeTheUnitsOfTheSparkUi(String typed, long milliseconds) {
        assertThat(metrics("taskTime: " + typed).taskTimeMs()).isEqualTo(milliseconds);
    }

    @Test
    void aMetricThatIsLeftOutStaysUnknown() {
        Metrics metrics = metrics("gcPercent: 22%, containerKills: 0, diskSpill: ");

        assertThat(metrics.gcPercent()).isEqualTo(22);
        assertThat(metrics.containerKills()).isZero();
        assertThat(metrics.diskSpillBytes()).isNull();
        assertThat(metrics.heapOutOfMemory()).isNull();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "conf: {spark.submit.deployMode: client}                      | client",
                "conf: {spark.master: yarn-client}                            | client",
                "conf: {spark.submit.deployMode: client}, deployMode: cluster | cluster",
                "conf: {spark.master: yarn}                                   | cluster"
            })
    void sparksOwnKeysGiveTheDeployModeThatIsLeftOut(String pairs, String mode) {
        assertThat(jobs("job: {" + pairs + "}").get(0).job().deployMode()).isEqualTo(mode);
    }

    @Test
    void theMasterGivesTheManagerThatIsLeftOut() {
        ParsedJob described =
                jobs("job: {conf: {spark.master: 'k8s://https://api'}}").get(0);

        assertThat(described.writtenFor().map(WrittenFor::manager)).contains(Manager.KUBERNETES);
    }

    private static Metrics metrics(String pairs) {
        return Objects.requireNonNull(
                jobs("job: {metrics: {" + pairs + "}}").get(0).job().metrics());
    }

    private static List<ParsedJob> jobs(String text) {
        return Description.parse(text, "jobs.yaml").jobs();
    }
}
