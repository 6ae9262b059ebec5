package sparkfit.eventlog;

import java.util.Arrays;
import java.util.SplittableRandom;

/** The times of a stage's tasks in bounded memory: their count, sum and longest exactly, and a sample of the others. */
final class TaskSample {
    static final int MAX_SAMPLED = 256;

    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    /** Each entry has a task's index in its high bits and its time in the low ones, so they sort in launch order. */
    private long[] others = new long[0];

    private long longest;
    private long count;
    private long totalMs;

    /** Returns whether this is the longest so far. */
    boolean add(int index, long ms) {
        long task = (long) index << Integer.SIZE | Math.min(ms, Integer.MAX_VALUE);
        boolean isLongest = count == 0 || time(task) > time(longest);
        if (count > 0) {
            sample(isLongest ? longest : task);
        }
        longest = isLongest ? task : longest;
        count++;
        totalMs += time(task);
        return isLongest;
    }

    long count() {
        return count;
    }

    long sampleBytes() {
        return (long) Long.BYTES * others.length;
    }

    long totalMs() {
        return totalMs;
    }

    long longestMs() {
        return time(longest);
    }

    long longestIndex() {
        return longest >> Integer.SIZE;
    }

    /** The lower median, so that the longer of two tasks never counts as typical. */
    long medianMs() {
        long[] times = otherTimes();
        Arrays.sort(times);
        return times.length == 0 ? longestMs() : times[times.length / 2];
    }

    /** The sampled times beside the longest, in the order of the tasks. */
    long[] otherTimes() {
        long[] times = Arrays.copyOf(others, (int) Math.min(MAX_SAMPLED, Math.max(0, count - 1)));
        Arrays.sort(times);
        Arrays.setAll(times, at -> time(times[at]));
        return times;
    }

    /** Reservoir sampling. It uses a hash, not a random number, so that a log always gives the same answer. */
    private void sample(long task) {
        long place = count <= MAX_SAMPLED ? count - 1 : new SplittableRandom(count * GOLDEN_RATIO).nextLong(count);
        if (place < MAX_SAMPLED) {
            if (place == others.length) {
                others = Arrays.copyOf(others, Math.max(1, 2 * others.length));
            }
            others[(int) place] = task;
        }
    }

    private static long time(long task) {
        return (int) task;
    }
}
