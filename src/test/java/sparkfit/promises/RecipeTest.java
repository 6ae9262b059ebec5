package sparkfit.promises;

import static org.assertj.core.api.Assertions.assertThat;
import static sparkfit.promises.Keys.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sparkfit.Advisor;
import sparkfit.facts.Severity;

/** What a job that states nothing is given. */
class RecipeTest {
    private static final long GIB = 1024;
    private static final Advisor ADVISOR = Advisor.builder().build();

    @ParameterizedTest
    @CsvSource({
        "16,  64, 17, 5, 19, 2",
        " 4,  16,  5, 3, 13, 2",
        " 8,  32, 11, 3, 13, 2",
        "32, 128, 35, 5, 19, 2",
        "64, 256, 72, 5, 19, 2",
        "16, 256, 29, 3, 31, 4"
    })
    void sixYarnNodes(int nodeCores, int nodeGiB, long executors, long cores, long heapGiB, long overheadGiB) {
        Submission job = recipe(ADVISOR, Site.of("yarn", 6, nodeCores, nodeGiB)).after();

        assertThat(new long[] {job.placed(), job.cores(), job.heap(), job.overhead()})
                .containsExactly(executors, cores, heapGiB * GIB, overheadGiB * GIB);
        assertThat(job.partitions()).isGreaterThanOrEqualTo(2 * executors * cores);
    }

    @Test
    void memoryHeavyWorkKeepsTheExecutorsAndRunsFourTasksInEach() {
        Scenario heavy = Scenario.of(Site.of("yarn", 6, 16, 64), Map.of(), "memory-heavy");

        assertThat(Outcome.of(heavy, ADVISOR).advice().conf())
                .containsAllEntriesOf(Map.of(INSTANCES, "17", CORES, "4", HEAP, "19g"));
    }

    /** A tenth of 64g leaves 57.6g, so 19g for each of three containers: 17g of heap and its tenth, rounded up. */
    @Test
    void aTenthOfEachNodeCanBeReserved(@TempDir Path folder) throws IOException {
        Path policy = Files.writeString(folder.resolve("policy.yaml"), "reserve: {memoryPercent: 10}");
        Advisor advisor = Advisor.builder().policy(policy).build();

        assertThat(recipe(advisor, Site.of("yarn", 6, 16, 64)).advice().conf())
                .containsAllEntriesOf(Map.of(INSTANCES, "17", CORES, "5", HEAP, "17g", OVERHEAD, "2g"));
    }

    /** Four cores less the driver's one. */
    @Test
    void aSmallQuotaIsUsedInFull() {
        Site site = new Site("yarn", 35, Site.of("yarn", 1, 32, 128).groups(), 4, 0, Site.Yarn.STOCK, "", "", Map.of());

        assertThat(recipe(ADVISOR, site).advice().conf()).containsAllEntriesOf(Map.of(INSTANCES, "1", CORES, "3"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"yarn", "kubernetes", "standalone", "mesos"})
    void everyNodeSizeGetsExecutorsThatAnOperatorWouldAccept(String manager) {
        for (int nodes : new int[] {1, 2, 6, 50}) {
            for (int cores : new int[] {2, 4, 6, 8, 12, 16, 32, 48, 64, 96}) {
                for (int memory : new int[] {8, 16, 32, 64, 128, 256, 768}) {
                    assertAcceptable(recipe(ADVISOR, Site.of(manager, nodes, cores, memory)));
                }
            }
        }
    }

    private static void assertAcceptable(Outcome outcome) {
        Submission job = outcome.after();
        Site site = outcome.job().site();
        Site.Group nodes = site.groups().get(0);
        Placement.Request offer = new Placement(site, List.of()).offer(nodes);
        double coreShare = (job.placed() * job.cores() + 1) * 1000.0 / (nodes.count() * offer.milliCores());
        double memoryShare = (job.placed() * job.container() + 2.0 * GIB) / (nodes.count() * offer.memoryMiB());
        boolean roomy = nodes.cores() >= 6 && nodes.memoryMiB() >= 16 * GIB;

        assertThat(outcome)
                .matches(it -> job.runs() && job.placed() == job.executors(), "every executor is placed")
                .matches(it -> job.executors() <= Math.max(1, job.room()), "no core is booked twice")
                .matches(it -> job.cores() <= 5 && job.cores() >= (roomy ? 3 : 1), "3 to 5 cores, but on tiny nodes")
                .matches(it -> job.heap() <= 31 * GIB && job.heap() % 128 == 0, "a tidy heap under the cap")
                .matches(it -> job.heap() >= 512 * job.cores(), "each task has half a gibibyte")
                .matches(it -> site.is("standalone") || job.overhead() >= Math.max(384, job.heap() / 10), "overhead")
                .matches(it -> Math.max(coreShare, memoryShare) >= 0.75, "the cores or the memory are well used")
                .matches(it -> memoryShare >= 0.5 || job.heap() == 31 * GIB || !roomy, "memory is left only at the cap")
                .matches(it -> job.partitions() >= 2 * job.placed() * job.cores(), "two partitions per slot")
                .matches(it -> !it.again().hasFinding(Severity.WARNING), "it draws no warning");
    }

    private static Outcome recipe(Advisor advisor, Site site) {
        return Outcome.of(Scenario.of(site, Map.of()), advisor);
    }
}
