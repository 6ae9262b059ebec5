package sparkfit.spark;

import java.util.function.LongPredicate;

/** Finds where a test stops passing. */
public final class Bisect {
    private Bisect() {}

    /** The largest value up to {@code high} that passes, or {@code low} if no larger one does. */
    public static long largest(long low, long high, LongPredicate passes) {
        long best = low;
        long top = high;
        while (best < top) {
            long middle = best + (top - best + 1) / 2;
            if (passes.test(middle)) {
                best = middle;
            } else {
                top = middle - 1;
            }
        }
        return best;
    }
}
