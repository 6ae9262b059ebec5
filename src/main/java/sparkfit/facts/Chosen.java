package sparkfit.facts;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sparkfit.spark.Key;
import sparkfit.spark.Settings;

/** The shape that the advice settles on. It is the job's own where nothing spoke against that. */
public record Chosen(Shape shape) implements InContext {
    @Override
    public Config config() {
        return shape.config();
    }

    /** The executors that would run, each with cores of its own; at least one. */
    public long executors() {
        return Math.max(1, Math.min(shape.executors(), shape.fit().attainable()));
    }

    /** This share of them, rounded up, and no fewer than {@code least}. */
    public long shareOfExecutors(double percent, double least) {
        return (long) Math.max(least, Math.ceil(executors() * percent / 100));
    }

    /** By how much the executors that the manager would grant exceed those. */
    public double oversubscribedPercent() {
        return 100.0 * shape.placed() / executors() - 100;
    }

    /** Whether it fits with {@link #fixedCount}, where a pinned spark.cores.max is all asked for at the start. */
    public boolean fitsAsFixed() {
        Settings settings = shape.settings();
        boolean byPin = settings.states(Key.CORES_MAX) && config().pins(Key.CORES_MAX.id()) && !shape.wholeWorkers();
        return shape.fits() && (!byPin || shape.fit().holds(settings.whole(Key.CORES_MAX) / shape.cores()));
    }

    /** The settings that make this a fixed count. */
    public Map<String, String> fixedCount() {
        boolean byCores = shape.settings().deployment().manager().handsOutCores();
        String count = (byCores ? Key.CORES_MAX : Key.INSTANCES).id();
        String value = Long.toString(byCores ? executors() * shape.cores() : executors());
        return config().pins(count)
                ? Map.of(Key.DYNAMIC.id(), "false")
                : Map.of(Key.DYNAMIC.id(), "false", count, value);
    }

    /** The job's own keys that a fixed count makes void, less the pinned ones. */
    public List<String> dynamicKeys() {
        return Stream.of(Key.MIN_EXECUTORS, Key.INITIAL_EXECUTORS, Key.MAX_EXECUTORS, Key.SHUFFLE_TRACKING)
                .map(Key::id)
                .filter(key -> !config().pins(key))
                .toList();
    }

    /** At least this many partitions, in whole waves of tasks and no fewer than {@code minPerSlot} of them. */
    public long partitionsAtLeast(double partitions, double minPerSlot) {
        return PartitionRange.count(
                slots() == 0 ? partitions : slots() * Math.max(minPerSlot, Math.ceil(partitions / slots())));
    }

    /** The partitions that the key gives. Fewer than {@code meantBelow} count as meant, if the job states them. */
    public Partitions partitionsOf(String stages, String key, double meantBelow) {
        long count = (long) Math.max(0, config().number(key));
        // On unknown nodes, a ceiling of dynamic allocation may be far above anything that the job gets.
        long held = shape.dynamic() && !shape.fitKnown() ? shape.startExecutors() * shape.slotsPerExecutor() : slots();
        return new Partitions(
                stages,
                key,
                count,
                (double) count / Math.max(1, held),
                config().states(key) && count < meantBelow,
                shape.resized() && !config().pins(key));
    }

    /** Their task slots, or under a local master the driver's; 0 where they are not known. */
    public long slots() {
        return shape.localSlots().orElse(shape.countKnown() ? shape.usableSlots() : 0);
    }
}
