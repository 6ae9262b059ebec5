package sparkfit.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchedulerTest {
    private static final List<Scheduler.Pool> SIX_NODES = List.of(new Scheduler.Pool(6, new Resources(15_000, 64_512)));

    @ParameterizedTest
    @CsvSource({
        "896, 1024, 1024",
        "1408, 1024, 2048",
        "4505, 1024, 5120",
        "12083, 1024, 12288",
        "21401, 1024, 21504",
        "21504, 1024, 21504",
        "21401, 4096, 24576",
        "23104, 32, 23104",
        "64000, 4096, 64512"
    })
    void yarnRoundsUpToItsStepAndCapsAtItsMaximum(long request, long step, long granted) {
        assertThat(yarn(step, false).grantedMiB(container(5, request))).isEqualTo(granted);
    }

    /** The counts are those that Hadoop 3.4.2's CapacityScheduler granted. */
    @ParameterizedTest
    @CsvSource({
        "21504, 1024, 1024, false, 17",
        "21504, 1024, 1024, true, 17",
        "21401, 1024, 1024, false, 17",
        "21401, 1024, 4096, false, 12",
        "21504, 22528, 1024, false, 16",
        "10240, 1024, 1024, false, 36",
        "10240, 1024, 1024, true, 17"
    })
    void matchesRealYarn(long executor, long master, long step, boolean countsCores, long granted) {
        assertThat(yarn(step, countsCores).grants(container(5, executor), container(1, master)))
                .isEqualTo(granted);
    }

    /** The counts are those that Spark 4.3's standalone Master scheduled. */
    @ParameterizedTest
    @CsvSource({"19, 18", "21, 18", "22, 12", "64, 0"})
    void matchesTheRealStandaloneMaster(long heapGiB, long granted) {
        assertThat(exact(SIX_NODES, Resources.NO_LIMIT).grants(container(5, heapGiB * 1024), null))
                .isEqualTo(granted);
    }

    @Test
    void roomCountsCoresWhereYarnDoesNot() {
        assertThat(yarn(1024, false).room(container(5, 10_240), container(1, 1024)))
                .isEqualTo(6 * 3 - 1);
    }

    @Test
    void yarnRefusesMoreCoresThanANodeHasThoughItPlacesByMemory() {
        assertThat(yarn(1024, false).grants(container(16, 1024), null)).isZero();
    }

    @Test
    void nothingRunsWithoutAPlaceForTheDriver() {
        assertThat(yarn(1024, false).grants(container(5, 1024), container(1, 64_513)))
                .isZero();
    }

    @Test
    void theDriverCountsAgainstTheQuota() {
        Scheduler scheduler = exact(SIX_NODES, new Resources(20_000, Resources.UNLIMITED));

        assertThat(scheduler.grants(container(5, 1024), null)).isEqualTo(4);
        assertThat(scheduler.grants(container(5, 1024), container(1, 1024))).isEqualTo(3);
    }

    @Test
    void theDriverIsCountedWhereItDisplacesMost() {
        List<Scheduler.Pool> mixed = List.of(
                new Scheduler.Pool(2, new Resources(11_000, 64_512)),
                new Scheduler.Pool(3, new Resources(5_000, 16_384)));

        assertThat(exact(mixed, Resources.NO_LIMIT).grants(container(5, 8192), container(1, 1024)))
                .isEqualTo(2 * 2 + 3 - 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2  | 2          | yarn       | executor.cores=5
            17 | 17         | standalone | cores.max=87 executor.instances=4
            0  | 9          | yarn       | dynamicAllocation.enabled=true dynamicAllocation.maxExecutors=9
            4  | 2147483647 | yarn       | dynamicAllocation.enabled=true executor.instances=4
            """)
    void theCountAskedForDependsOnTheManager(long start, long ceiling, String manager, String conf) {
        Demand demand = Demand.of(TestSettings.of(manager + " 3.5 client jvm", conf), 5);

        assertThat(List.of(demand.start(), demand.ceiling())).containsExactly(start, ceiling);
    }

    private static Scheduler yarn(long step, boolean countsCores) {
        return new Scheduler(
                SIX_NODES, new Scheduler.Allocation(step, step, Resources.NO_LIMIT, countsCores), Resources.NO_LIMIT);
    }

    private static Scheduler exact(List<Scheduler.Pool> pools, Resources quota) {
        return new Scheduler(pools, Scheduler.Allocation.EXACT, quota);
    }

    private static Container container(int cores, long mib) {
        return new Container(cores, cores * 1000L, mib, 0, 0);
    }
}
