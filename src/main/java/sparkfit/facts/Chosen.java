package sparkfit.facts;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sparkfit.spark.Key;

/** The shape that the advice settles on. It is the job's own where nothing spoke against that. */
public record Chosen(Shape shape) {
    /** The executors that would run, each with cores of its own; at least one. */
    public long executors() {
        return Math.max(1, Math.min(shape.executors(), shape.fit().attainable()));
    }

    /** The settings that make this a fixed count. */
    public Map<String, String> fixedCount() {
        boolean byCores = shape.settings().deployment().manager().handsOutCores();
        String count = (byCores ? Key.CORES_MAX : Key.INSTANCES).id();
        return shape.config().pins(count)
                ? Map.of(Key.DYNAMIC.id(), "false")
                : Map.of(
                        Key.DYNAMIC.id(),
                        "false",
                        count,
                        Long.toString(byCores ? executors() * shape.cores() : executors()));
    }

    /** The job's own keys that a fixed count makes void, less the pinned ones. */
    public List<String> dynamicKeys() {
        return Stream.of(Key.MIN_EXECUTORS, Key.INITIAL_EXECUTORS, Key.MAX_EXECUTORS, Key.SHUFFLE_TRACKING)
                .map(Key::id)
                .filter(key -> !shape.config().pins(key))
                .toList();
    }

    /** At least this many partitions, in whole waves of tasks and no fewer than {@code minPerSlot} of them. */
    public long partitionsAtLeast(double partitions, double minPerSlot) {
        return PartitionRange.count(
                slots() == 0 ? partitions : slots() * Math.max(minPerSlot, Math.ceil(partitions / slots())));
    }

    /** Their task slots, or 0 where neither the job nor the cluster limits them. */
    public long slots() {
        return shape.fitKnown() || shape.bounded() ? shape.usableSlots() : 0;
    }
}
