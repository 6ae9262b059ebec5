package sparkfit.sizing;

import java.util.List;
import sparkfit.facts.Policy;
import sparkfit.facts.Shape;
import sparkfit.spark.Key;

/** Orders shapes by how little they change the job. It needs no rule to fire, so only the nearest get judged. */
final class ShapePreference {
    /** Why a shape loses on each of the scores, in their order. */
    static final List<String> REASONS = List.of(
            "it is not the job's own shape",
            "it is not the recipe",
            "its slots are further from the job's scale",
            "it changes the cores",
            "its heap is over the cap",
            "it leaves the job a single executor",
            "it has fewer cores",
            "it is not sized by the recipe",
            "its slots are further from those asked for",
            "it takes more heap from each task",
            "its heap is no round size",
            "its heap is further from the job's",
            "it has more overhead",
            "it has more executors",
            "it starts with fewer executors",
            "it changes more keys");

    private static final List<Key> KEYS = List.of(Key.values());

    private final SizingTarget target;
    private final double toleratedGap;
    private final double nearGap;
    private final double heapCapMiB;

    ShapePreference(SizingTarget target, List<Proposal> proposals, Policy policy) {
        this.target = target;
        heapCapMiB = policy.number("heap.max");
        toleratedGap = target.slots() * policy.number("scale.tolerancePercent") / 100;
        long nearest = 0;
        for (Proposal proposal : proposals) {
            long slots = target.slotsOf(proposal.shape());
            if (proposal.shape().fits() && gap(slots) < gap(nearest)) {
                nearest = slots;
            }
        }
        // Where the job's scale is out of reach, a slot or two more is no reason to change its cores.
        nearGap = gap(nearest) + nearest * policy.number("scale.nearPercent") / 100;
    }

    /** Lower is nearer; the first score that differs decides. */
    double[] scores(Proposal proposal) {
        Shape shape = proposal.shape();
        Shape basis = target.basis();
        double gap = gap(target.slotsOf(shape));
        double extraHeap = shape.heapPerSlotMiB() - target.kept().heapMiB();
        return new double[] {
            proposal.kind() == Proposal.Kind.CURRENT ? 0 : 1,
            proposal.kind() == Proposal.Kind.RECIPE ? 0 : 1,
            gap <= toleratedGap ? 0 : gap <= nearGap ? 1 : 1 + gap,
            shape.cores() == basis.cores() && basis.config().sized() ? 0 : 1,
            shape.heapMiB() > heapCapMiB ? 1 : 0,
            shape.executors() == 1 && basis.executors() > 1 ? 1 : 0,
            -shape.cores(),
            proposal.kind() == Proposal.Kind.LAYOUT ? 0 : 1,
            gap,
            Math.max(0, -extraHeap),
            shape.heapMiB() == basis.heapMiB()
                            || shape.heapMiB() % target.rounding().coarseMiB() == 0
                    ? 0
                    : 1,
            target.fills() ? -extraHeap : extraHeap,
            (double) shape.overheadMiB(),
            (double) shape.executors(),
            (double) -shape.startExecutors(),
            changedKeys(shape)
        };
    }

    private double changedKeys(Shape shape) {
        int changed = 0;
        for (Key key : KEYS) {
            changed += shape.settings().agreesWith(target.basis().settings(), key) ? 0 : 1;
        }
        return changed;
    }

    private double gap(long slots) {
        return (double) Math.abs(slots - target.slots());
    }
}
