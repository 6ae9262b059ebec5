package sparkfit.sizing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import sparkfit.facts.Shape;
import sparkfit.facts.TiedValue;
import sparkfit.rules.Dimension;
import sparkfit.rules.RuleHit;
import sparkfit.rules.Template;
import sparkfit.spark.Key;
import sparkfit.spark.Tie;

/** The edits that take a job from its own shape to the chosen one, each with the finding that caused it. */
record ShapeEdits(Proposal current, Proposal chosen) {
    /** Keys that Spark ignores once the overhead is stated. */
    private static final List<Key> OVERRIDDEN = List.of(Key.OLD_OVERHEAD, Key.OVERHEAD_FACTOR, Key.MIN_OVERHEAD);

    List<Edit> list() {
        List<Edit> edits = new ArrayList<>();
        Shape before = current.shape();
        Shape after = chosen.shape();
        for (Key key : Key.values()) {
            if (!after.settings().agreesWith(before.settings(), key) || spellsOut(key)) {
                RuleHit cause = cause(Dimension.of(key));
                edits.add(new Edit(
                        key.id(), Optional.of(key.write(after.settings().number(key))), cause, () -> reason(key)));
                if (key == Key.OVERHEAD) {
                    Supplier<String> why =
                            () -> Template.fill("{}={size} takes its place.", key.id(), after.overheadMiB());
                    OVERRIDDEN.stream()
                            .map(Key::id)
                            .filter(old -> before.config().states(old)
                                    && !before.config().pins(old))
                            .forEach(old -> edits.add(new Edit(old, Optional.empty(), cause, why)));
                }
            }
        }
        for (TiedValue tied : TiedValue.in(before.config())) {
            String moved = tied.movedFrom(before, after);
            if (!moved.equals(tied.text()) && !before.config().pins(tied.key())) {
                RuleHit cause = cause(tied.tie() == Tie.MEMORY_LIMIT ? Dimension.HEAP : Dimension.EXECUTORS);
                edits.add(new Edit(tied.key(), Optional.of(moved), cause, () -> reason(tied.tie())));
            }
        }
        return edits;
    }

    /** A recipe states its count even where that is Spark's default, since other launchers have other defaults. */
    private boolean spellsOut(Key key) {
        Shape after = chosen.shape();
        return key == Key.INSTANCES
                && !after.config().sized()
                && after.countKey().equals(key.id())
                && !after.config().held().contains(key);
    }

    /** The worst objection that the new shape resolves. One about this dimension is preferred. */
    private RuleHit cause(Dimension dimension) {
        List<RuleHit> objections = new ArrayList<>(current.objections());
        objections.sort(RuleHit.WORST_FIRST);
        List<RuleHit> resolved = new ArrayList<>(objections);
        resolved.removeIf(
                hit -> chosen.objections().stream().anyMatch(left -> left.rule().is(hit.rule())));
        return resolved.stream()
                .filter(hit -> hit.rule().about() == dimension)
                .findFirst()
                .orElse(resolved.isEmpty() ? objections.get(0) : resolved.get(0));
    }

    private String reason(Key key) {
        Shape before = current.shape();
        Shape after = chosen.shape();
        return switch (key) {
            case CORES ->
                Template.fill(
                        "With {core} instead of {}, each executor runs {task} at once and the job has {slot}.",
                        after.cores(),
                        before.cores(),
                        after.slotsPerExecutor(),
                        after.usableSlots());
            case HEAP ->
                Template.fill(
                        "{}, in a container of {size}.",
                        perSlot("heap", before.heapPerSlotMiB(), after.heapPerSlotMiB()),
                        after.containerMiB());
            case OVERHEAD, MESOS_OVERHEAD ->
                Template.fill(
                        "{}; that is {}% of the heap.",
                        perSlot("overhead", before.overheadPerSlotMiB(), after.overheadPerSlotMiB()),
                        Math.round(100.0 * after.overheadMiB() / after.heapMiB()));
            case CPU_REQUEST, CPU_LIMIT ->
                Template.fill("It moves with the executor's cores, from {} to {}.", before.cores(), after.cores());
            case OFF_HEAP_SIZE, PYSPARK_MEMORY ->
                Template.fill(
                        "It moves with the executor, which now has {slot} and a container of {size}.",
                        after.slotsPerExecutor(),
                        after.containerMiB());
            default -> countReason(before, after);
        };
    }

    private String reason(Tie tie) {
        Shape after = chosen.shape();
        return switch (tie) {
            case MEMORY_LIMIT ->
                Template.fill(
                        "It keeps its proportion to the pod's memory, which is now {size}.",
                        after.executor().totalMiB());
            case VOLUME ->
                Template.fill(
                        "Each executor now has {slot}, and neither a slot nor the job loses space.",
                        after.slotsPerExecutor());
            default -> Template.fill("It keeps its share of the job's executors, now {}.", after.executors());
        };
    }

    private static String perSlot(String memory, double beforeMiB, double afterMiB) {
        return Math.round(beforeMiB) == Math.round(afterMiB)
                ? Template.fill("Each task slot keeps its {size} of {}", afterMiB, memory)
                : Template.fill("Each task slot gets {size} of {} where it had {size}", afterMiB, memory, beforeMiB);
    }

    private static String countReason(Shape before, Shape after) {
        String room = after.fitCertain() && !after.config().cluster().uncounted()
                ? Template.fill(" The cluster has room for {}.", after.room())
                : "";
        String start = after.dynamic() ? Template.fill(", {} at the start", after.startExecutors()) : "";
        return Template.fill(
                "{executor} of {core}{}: {slot}, where the job {}.{}",
                after.executors(),
                after.cores(),
                start,
                after.executors() * after.slotsPerExecutor(),
                before.bounded() ? "asked for " + before.executors() * before.slotsPerExecutor() : "set no limit",
                room);
    }
}
