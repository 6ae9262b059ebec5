package sparkfit.sizing;

import java.util.ArrayList;
import java.util.List;
import sparkfit.facts.Shape;

/** The new shapes that the passes of one attempt gave the job. Each may take a little memory from tasks. */
final class Resizes {
    private record Resize(SizingTarget target, Shape shape, boolean lastResort) {}

    private final List<Resize> resizes = new ArrayList<>();

    void add(SizingTarget target, Shape shape, boolean lastResort) {
        resizes.add(new Resize(target, shape, lastResort));
    }

    /** The target of the job before it was first resized. */
    SizingTarget firstTargetOr(SizingTarget present) {
        return resizes.isEmpty() ? present : resizes.get(0).target();
    }

    /** Whether they together leave a task less than the first target allows. A last resort is allowed to. */
    boolean starveTasks() {
        return resizes.stream()
                .takeWhile(resize -> !resize.lastResort())
                .skip(1)
                .anyMatch(resize -> resizes.get(0).target().starves(resize.shape()));
    }

    boolean usedLastResort() {
        return resizes.stream().anyMatch(Resize::lastResort);
    }
}
