package sparkfit.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import sparkfit.facts.Need;
import sparkfit.facts.Shape;
import sparkfit.facts.sizing.Aim;
import sparkfit.facts.sizing.Bisect;
import sparkfit.facts.sizing.Draft;
import sparkfit.spark.Demand;

/** Finds the limit in a team's rule by asking it: moves a vetoed shape one way at a time until the rule is silent. */
record LimitSearch(Aim aim, Shape start, Predicate<Shape> passes) {
    /** The nearest passing shape in each direction that has one. */
    List<Shape> nearest() {
        List<Shape> found = new ArrayList<>();
        long step = aim.rounding().fineMiB();
        long mostMiB = start.largestContainer().memoryMiB();
        Draft draft = aim.draftAt(start.cores());

        long mostExecutors = Math.min(start.room(), Demand.UNBOUNDED - 1);
        along(start.executors(), 1, mostExecutors, 1, start::withExecutors, found);
        along(
                start.heapMiB(),
                Math.min(start.heapMiB(), draft.leastHeapMiB()),
                mostMiB,
                step,
                heap -> draft.withHeap((double) heap).shape(),
                found);
        if (start.booksOverhead()) {
            long least = Need.forSlots(aim.floor().overheadMiB(), start.slotsPerExecutor());
            along(
                    start.overheadMiB(),
                    Math.max(step, least),
                    mostMiB,
                    step,
                    overhead -> start.withMemory(start.heapMiB(), overhead).withinRoom(),
                    found);
        }
        long mostCores = Math.min(Short.MAX_VALUE, start.largestContainer().milliCores() / 1000);
        along(
                start.cores(),
                start.taskCpus(),
                mostCores,
                start.taskCpus(),
                cores -> aim.draftAt((int) cores).shape(),
                found);
        return found;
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

    /** Doubles the distance until the rule passes, so that a range is found as well as a one-sided limit. */
    private void toward(long farthest, LongFunction<Shape> shapeAfter, List<Shape> found) {
        long failing = 0;
        while (failing < farthest) {
            long probe = Math.min(farthest, failing * 2 + 1);
            if (passes.test(shapeAfter.apply(probe))) {
                found.add(shapeAfter.apply(
                        Bisect.largest(failing, probe - 1, steps -> !passes.test(shapeAfter.apply(steps))) + 1));
                return;
            }
            failing = probe;
        }
    }
}
