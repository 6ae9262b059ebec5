package sparkfit.sizing;

import sparkfit.facts.Need;
import sparkfit.facts.Shape;

/**
 * What every proposal starts from.
 *
 * @param basis the job's own shape
 * @param need all that the rules have found the executors to need
 */
public record SizingInput(Shape basis, Need need, Rounding rounding, boolean wholeCluster) {
    public boolean sized() {
        return basis.config().sized();
    }

    public SizingTarget target(double shavePercent) {
        return SizingTarget.keeping(basis, need, rounding, shavePercent);
    }

    /** An overhead that a job states without any other size is kept as the least. */
    public NodeSplit split(Need overhead, double heapCapMiB, double leastHeapPerSlotMiB) {
        Need stated =
                !sized() && basis.statesOverhead() ? Need.overhead("", (double) basis.overheadMiB(), 0) : Need.NONE;
        return new NodeSplit(basis, need.and(overhead).and(stated), rounding, heapCapMiB, leastHeapPerSlotMiB);
    }
}
