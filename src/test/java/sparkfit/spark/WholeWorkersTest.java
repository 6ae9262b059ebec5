package sparkfit.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** As the standalone Master places executors whose cores are not stated. */
class WholeWorkersTest {
    @ParameterizedTest
    @CsvSource({
        "cluster, driver.cores=1, 3",
        "cluster, driver.cores=4, 2",
        "cluster, driver.memory=8g, 2",
        "client, driver.cores=4, 3"
    })
    void aWorkerThatTheDriverFillsRunsNoExecutor(String mode, String driver, long executors) {
        Scheduler threeWorkers = new Scheduler(
                List.of(new Scheduler.Pool(3, new Resources(4000, 8192))),
                Scheduler.Allocation.EXACT,
                Resources.NO_LIMIT);
        Settings settings = TestSettings.of("standalone 3.5 " + mode + " jvm", driver);

        assertThat(WholeWorkers.of(settings, threeWorkers).executors()).isEqualTo(executors);
    }
}
