package sparkfit.eventlog;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import sparkfit.facts.Scaling;

/**
 * Estimates a run's time on another number of slots. Each task keeps its time and takes the first free slot. A stage
 * waits for every stage that had ended before it began, and then as long as the driver took in between.
 */
final class Replay {
    private static final double[] SCALES = {0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 4};
    private static final double MAX_MISS_PERCENT = 20;

    /** Of a large stage only the last few waves are placed task by task; the rest is spread evenly. */
    private static final int EXACT_WAVES = 8;

    /** A stage as it ran, in milliseconds from the start of the run. */
    record Step(long start, long end, TaskSample tasks) {}

    private final List<Step> steps;
    private final int[] byEnd;
    private final long durationMs;

    Replay(List<Step> stages, long durationMs) {
        steps = stages.stream().sorted(Comparator.comparingLong(Step::start)).toList();
        byEnd = IntStream.range(0, steps.size())
                .boxed()
                .sorted(Comparator.comparingLong(index -> steps.get(index).end()))
                .mapToInt(Integer::intValue)
                .toArray();
        this.durationMs = durationMs;
    }

    /** Run times on a tenth to four times the executors. Empty if the replay misses the run's real time. */
    Scaling scaling(long slots, long slotsPerExecutor) {
        double miss = 100.0 * Math.abs(runTimeMs(slots) - durationMs) / durationMs;
        if (miss > MAX_MISS_PERCENT) {
            return Scaling.withheld("the replay misses the recorded run by " + Math.round(miss) + "%");
        }
        List<Scaling.Point> points = DoubleStream.of(SCALES)
                .mapToLong(scale -> scale == 1
                        ? slots
                        : Math.max(1, Math.round(scale * slots / slotsPerExecutor)) * slotsPerExecutor)
                .sorted()
                .distinct()
                .mapToObj(count -> new Scaling.Point(count, runTimeMs(count)))
                .toList();
        return new Scaling(points, miss, "");
    }

    long runTimeMs(long slots) {
        Slots pool = new Slots(slots);
        double[] ends = new double[steps.size()];
        int ended = 0;
        long recordedWait = 0;
        double replayedWait = 0;
        for (int index = 0; index < steps.size(); index++) {
            Step step = steps.get(index);
            while (byEnd[ended] < index && steps.get(byEnd[ended]).end() <= step.start()) {
                recordedWait = steps.get(byEnd[ended]).end();
                replayedWait = Math.max(replayedWait, ends[byEnd[ended++]]);
            }
            ends[index] = place(step.tasks(), replayedWait + (step.start() - recordedWait), pool);
        }
        long afterLastStage = durationMs - steps.get(byEnd[byEnd.length - 1]).end();
        return Math.round(DoubleStream.of(ends).max().orElse(0)) + afterLastStage;
    }

    /** Returns when the last task ends. */
    private static double place(TaskSample tasks, double ready, Slots pool) {
        long[] sample = tasks.otherTimes();
        long others = tasks.count() - 1;
        long othersMs = tasks.totalMs() - tasks.longestMs();
        long spread = others <= sample.length ? 0 : Math.max(0, others - EXACT_WAVES * pool.count);
        spread = spread < pool.count ? 0 : spread;
        double scale = (double) othersMs
                * sample.length
                / Math.max(1, others * LongStream.of(sample).sum());
        long longestAt = Math.min(others, tasks.longestIndex());
        double end = ready;
        if (spread > 0) {
            double meanMs = (double) othersMs / others;
            double workMs = meanMs * spread;
            if (longestAt < spread) {
                workMs += tasks.longestMs();
                end = pool.firstFree(ready) + meanMs * Math.floorDiv(longestAt, pool.count) + tasks.longestMs();
            }
            for (long slot = 0; slot < pool.count; slot++) {
                end = Math.max(end, pool.run(ready, workMs / pool.count));
            }
        }
        for (long task = spread; task <= others; task++) {
            if (task == longestAt) {
                end = Math.max(end, pool.run(ready, (double) tasks.longestMs()));
            }
            if (task < others) {
                end = Math.max(end, pool.run(ready, scale * sample[(int) (task % sample.length)]));
            }
        }
        return end;
    }

    /** When each slot that has been used is next free. */
    private static final class Slots {
        private final long count;
        private final PriorityQueue<Double> freeAt = new PriorityQueue<>();

        Slots(long count) {
            this.count = count;
        }

        double firstFree(double ready) {
            return freeAt.size() < count ? ready : Math.max(ready, freeAt.element());
        }

        double run(double ready, double ms) {
            double end = firstFree(ready) + ms;
            if (freeAt.size() == count) {
                freeAt.remove();
            }
            freeAt.add(end);
            return end;
        }
    }
}
