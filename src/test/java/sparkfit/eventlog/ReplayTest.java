package sparkfit.eventlog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sparkfit.eventlog.LogWriter.Task;
import sparkfit.facts.Scaling;

class ReplayTest {
    @Test
    void keepsTheDriversTimeAndRunsTasksInWaves() {
        Scaling scaling = scalingOf(Logs.run(log -> log.pause(5000)
                .stage(8, index -> Task.of(10_000))
                .pause(3000)
                .stage(2, index -> Task.of(1000))
                .pause(2000)));

        assertThat(scaling.missPercent()).isZero();
        assertThat(scaling.points())
                .containsExactly(
                        new Scaling.Point(2, 10_000 + 4 * 10_000 + 1000),
                        new Scaling.Point(4, 10_000 + 2 * 10_000 + 1000),
                        new Scaling.Point(6, 10_000 + 2 * 10_000 + 1000),
                        new Scaling.Point(8, 10_000 + 10_000 + 1000),
                        new Scaling.Point(16, 10_000 + 10_000 + 1000));
    }

    @Test
    void stagesThatRanSideBySideShareTheSlots() {
        Replay replay =
                new Replay(List.of(new Replay.Step(0, 10, tasks(2, 10)), new Replay.Step(0, 10, tasks(2, 10))), 10);

        assertThat(replay.runTimeMs(4)).isEqualTo(10);
        assertThat(replay.runTimeMs(2)).isEqualTo(20);
    }

    @ParameterizedTest
    @CsvSource({"1000, 0", "1000, 300000", "3000, 60000"})
    void aSampledStageComesNearTheSameTasksPlacedOneByOne(int count, long longestMs) {
        long[] times = new Random(count).longs(count, 500, 3000).toArray();
        times[count / 2] += longestMs;
        TaskSample sample = new TaskSample();
        IntStream.range(0, count).forEach(index -> sample.add(index, times[index]));
        Replay replay = new Replay(List.of(new Replay.Step(0, 1, sample)), 1);

        assertThat(sample.otherTimes()).hasSize(TaskSample.MAX_SAMPLED);
        for (int slots : new int[] {2, 16, 100, 400}) {
            PriorityQueue<Long> freeAt = new PriorityQueue<>(Collections.nCopies(slots, 0L));
            LongStream.of(times).forEach(time -> freeAt.add(freeAt.remove() + time));
            assertThat(replay.runTimeMs(slots)).isCloseTo(Collections.max(freeAt), withinPercentage(8));
        }
    }

    @Test
    void withholdsTheEstimateWhenItMissesTheRecordedRun() {
        List<Replay.Step> steps = List.of(new Replay.Step(0, 100, tasks(4, 79)));

        assertThat(new Replay(steps, 100).scaling(4, 1))
                .isEqualTo(Scaling.withheld("the replay misses the recorded run by 21%"));
    }

    private static Scaling scalingOf(String log) {
        return Logs.read(log).metrics().activity().scaling();
    }

    private static TaskSample tasks(int count, long ms) {
        TaskSample sample = new TaskSample();
        IntStream.range(0, count).forEach(index -> sample.add(index, ms));
        return sample;
    }
}
