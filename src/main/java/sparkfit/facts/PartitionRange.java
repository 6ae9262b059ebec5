package sparkfit.facts;

/**
 * The number of partitions that suits the chosen shape's slots.
 *
 * @param target the middle of the range, in whole waves of tasks
 */
public record PartitionRange(long min, long target, long max) {
    public static PartitionRange of(long slots, double minPerSlot, double maxPerSlot) {
        double most = Math.max(minPerSlot, maxPerSlot);
        double waves = Math.max(minPerSlot, Math.floor((minPerSlot + most) / 2));
        return new PartitionRange(count(slots * minPerSlot), count(slots * waves), count(slots * most));
    }

    /** Spark counts partitions in an int. */
    static long count(double partitions) {
        return (long) Math.min(Integer.MAX_VALUE, Math.ceil(partitions));
    }
}
