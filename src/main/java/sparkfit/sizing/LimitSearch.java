package sparkfit.sizing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import sparkfit.facts.Need;
import sparkfit.facts.Shape;
import sparkfit.spark.Bisect;
import sparkfit.spark.Demand;

/**
 * Finds the nearest shapes that pass a team's rule. The limit in a rule cannot be read, so the search moves the count,
 * heap, overhead and cores, one at a time, and asks the rule about each result.
 *
 * @param growth the factor by which each probe goes further than the last
 */
record LimitSearch(SizingTarget target, Shape start, Predicate<Shape> passes, double growth) {
    /** Long strides find a limit quickly. If they find none, they may have jumped over a narrow range. */
    private static final double LONG_STRIDES = 3;

    private static final double SHORT_STRIDES = 1.1;
    private static final long MOST_EXECUTORS = Demand.UNBOUNDED - 1;

    /** The nearest passing shape in each direction that has one. */
    static List<Shape> nearest(SizingTarget target, Shape start, Predicate<Shape> passes) {
        List<Shape> found = new LimitSearch(target, start, passes, LONG_STRIDES).inEachDirection();
        return found.isEmpty() ? new LimitSearch(target, start, passes, SHORT_STRIDES).inEachDirection() : found;
    }

    private List<Shape> inEachDirection() {
        List<Shape> found = new ArrayList<>();
        long step = target.rounding().fineMiB();
        long mostMiB = start.fit().largestContainer().memoryMiB();
        Candidate candidate = target.candidateAt(start.cores());

        long mostExecutors = Math.min(start.room(), MOST_EXECUTORS);
        highestCeiling()
                .ifPresentOrElse(
                        found::add, () -> along(start.executors(), 1, mostExecutors, 1, start::withExecutors, found));
        along(
                start.heapMiB(),
                Math.min(start.heapMiB(), candidate.leastHeapMiB()),
                mostMiB,
                step,
                heap -> candidate.withHeap((double) heap).shape(),
                found);
        if (start.booksOverhead()) {
            long least = Need.forSlots(target.floor().overheadMiB(), start.slotsPerExecutor());
            along(
                    start.overheadMiB(),
                    Math.max(step, least),
                    mostMiB,
                    step,
                    overhead -> start.withMemory(start.heapMiB(), overhead).withinRoom(),
                    found);
        }
        long mostCores =
                Math.min(Short.MAX_VALUE, start.fit().largestContainer().milliCores() / 1000);
        along(
                start.cores(),
                start.taskCpus(),
                mostCores,
                start.taskCpus(),
                cores -> target.candidateAt((int) cores).shape(),
                found);
        return found;
    }

    /** The highest ceiling that passes and can be placed, if the rule objects only to the lack of one. */
    private Optional<Shape> highestCeiling() {
        LongPredicate passesWith = executors -> passes.test(start.withExecutors(executors));
        if (start.bounded() || !passesWith.test(start.executors()) || passesWith.test(MOST_EXECUTORS)) {
            return Optional.empty();
        }
        long highest = Bisect.largest(start.executors(), MOST_EXECUTORS, passesWith);
        long attainable = start.withExecutors(highest).fit().attainable();
        return Optional.of(start.withExecutors(Math.max(1, Math.min(highest, attainable))));
    }

    /** Tries the multiples of {@code step} below and above the value, as far as the bounds. */
    private void along(long value, long least, long most, long step, LongFunction<Shape> shapeAt, List<Shape> found) {
        long below = (value + step - 1) / step;
        long above = value / step;
        if (least < value) {
            toward(below - least / step, steps -> shapeAt.apply(Math.max(least, (below - steps) * step)), found);
        }
        toward(most / step - above, steps -> shapeAt.apply((above + steps) * step), found);
    }

    /** Goes further and further until the rule passes, then bisects back to where it first does. */
    private void toward(long farthest, LongFunction<Shape> shapeAfter, List<Shape> found) {
        long failing = 0;
        while (failing < farthest) {
            long probe = Math.min(farthest, (long) (failing * growth) + 1);
            if (passes.test(shapeAfter.apply(probe))) {
                found.add(shapeAfter.apply(
                        Bisect.largest(failing, probe - 1, steps -> !passes.test(shapeAfter.apply(steps))) + 1));
                return;
            }
            failing = probe;
        }
    }
}
