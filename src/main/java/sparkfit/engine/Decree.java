package sparkfit.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import sparkfit.facts.Chosen;
import sparkfit.facts.Config;
import sparkfit.facts.Shape;
import sparkfit.facts.sizing.Aim;
import sparkfit.facts.sizing.Bisect;
import sparkfit.facts.sizing.Draft;
import sparkfit.facts.sizing.Proposal;
import sparkfit.spark.Key;
import sparkfit.spark.Resizing;

/**
 * The edits of team rules that set an executor's cores or memory outright, or switch dynamic allocation off. The rest
 * of the shape follows them, so that the job keeps its scale and each task its memory.
 *
 * @param first the aim of the job as written, before any pass gave its tasks more memory
 * @param preview the settings that some edits would give
 */
record Decree(List<Edit> edits, Aim aim, Aim first, Function<List<Edit>, Config> preview) {
    private static final List<String> KEYS = Stream.concat(
                    Stream.of(Key.CORES, Key.HEAP), Resizing.OVERHEAD_KEYS.stream())
            .map(Key::id)
            .toList();

    static boolean madeBy(Note note) {
        return note.rule().team() && (note.edits().keySet().stream().anyMatch(KEYS::contains) || fixesCount(note));
    }

    private static boolean fixesCount(Note note) {
        Optional<String> dynamic = note.edits().get(Key.DYNAMIC.id());
        return dynamic != null && !Boolean.parseBoolean(dynamic.orElse("false"));
    }

    /**
     * The team's edits after those that follow from them; none where the job would not fit or its tasks would starve.
     *
     * @param restores whether they only bring back what the job had, which starves nothing
     */
    List<Edit> followed(boolean restores) {
        Config decreed = preview.apply(edits);
        if (!decreed.readable()) {
            return edits;
        }
        Shape own = aim.basis();
        Shape wanted = new Shape(decreed, own.scheduler());
        List<Edit> all = new ArrayList<>();
        if (wanted.cores() != own.cores() || wanted.heapMiB() != own.heapMiB()) {
            Note cause = edits.get(0).cause();
            all.addAll(new ShapeEdits(
                            new Verdict(new Proposal(own, Proposal.Kind.CURRENT), List.of(cause)),
                            new Verdict(new Proposal(around(wanted, restores), Proposal.Kind.DRAFT), List.of()))
                    .list());
            all.removeIf(following -> sets(following.key()));
        }
        all.addAll(edits);
        if (own.dynamic() && !wanted.dynamic()) {
            all.addAll(keptCount(all));
        }
        Shape result = new Shape(preview.apply(all), own.scheduler());
        boolean starts = result.fits() && !result.asksForNone() && result.heapMiB() >= result.leastHeapMiB();
        return starts && (restores || !aim.starves(result)) ? all : List.of();
    }

    /** Without dynamic allocation the ceiling is void, and the job would fall to its first count or Spark's default. */
    private List<Edit> keptCount(List<Edit> planned) {
        List<Edit> stillDynamic = planned.stream()
                .filter(edit -> !edit.key().equals(Key.DYNAMIC.id()))
                .toList();
        Shape dynamic = new Shape(preview.apply(stillDynamic), aim.basis().scheduler());
        if (!dynamic.bounded() && (!dynamic.fitKnown() || dynamic.settings().states(Key.INSTANCES))) {
            return List.of();
        }
        Note cause = edits.stream()
                .map(Edit::cause)
                .filter(Decree::fixesCount)
                .findFirst()
                .orElseThrow();
        return new Chosen(dynamic)
                .fixedCount().entrySet().stream()
                        .filter(count -> !sets(count.getKey()))
                        .map(count -> new Edit(count.getKey(), Optional.of(count.getValue()), cause, cause::message))
                        .toList();
    }

    private Shape around(Shape wanted, boolean restores) {
        Draft draft = aim.draftAt(sets(Key.CORES.id()) ? wanted.cores() : widestWithin(wanted.heapMiB()));
        if (sets(Key.HEAP.id())) {
            return draft.withHeap((double) wanted.heapMiB()).shape();
        }
        Shape shape = draft.shaved().stream().findFirst().orElseGet(draft::shape);
        // The memory that a built-in rule gave narrower executors is no reason to refuse the team's cores.
        return restores && !shape.fits() && !first.starves(draft.squeezed()) ? draft.squeezed() : shape;
    }

    private int widestWithin(long heapMiB) {
        int step = aim.basis().taskCpus();
        long slots = Bisect.largest(
                1,
                aim.basis().slotsPerExecutor(),
                each -> aim.draftAt((int) each * step).leastHeapMiB() <= heapMiB);
        return (int) slots * step;
    }

    private boolean sets(String key) {
        return edits.stream().anyMatch(edit -> edit.key().equals(key));
    }
}
