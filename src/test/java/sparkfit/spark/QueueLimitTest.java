package sparkfit.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The counts are those that Hadoop 3.4.2's CapacityScheduler granted, under both calculators. */
class QueueLimitTest {
    @ParameterizedTest
    @CsvSource({"3, 3500, 1", "3, 3000, 2", "4, 3000, 2", "9, 3500, 7"})
    void wholeNodeContainersMeetAQueueThatIsRoundedDown(long nodes, long masterMiB, long granted) {
        Scheduler yarn = new Scheduler(
                List.of(new Scheduler.Pool(nodes, new Resources(2000, 3522))),
                new Scheduler.Allocation(1024, 1024, Resources.NO_LIMIT, true),
                Resources.NO_LIMIT);

        assertThat(yarn.grants(new Container(2, 2000, 3400, 0, 0), new Container(1, 1000, masterMiB, 0, 0)))
                .isEqualTo(granted);
    }
}
