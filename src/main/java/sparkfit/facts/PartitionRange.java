package sparkfit.facts;

/**
 * The number of partitions that suits the chosen shape's slots and the job's data.
 *
 * @param target the middle of the range, in whole waves of tasks
 * @param minForSlots the fewest that keep the slots busy, however little data there is
 */
public record PartitionRange(long min, long target, long max, long minForSlots) {
    public static PartitionRange of(long slots, double minPerSlot, double maxPerSlot) {
        double most = Math.max(minPerSlot, maxPerSlot);
        double waves = Math.max(minPerSlot, Math.floor((minPerSlot + most) / 2));
        return new PartitionRange(
                count(slots * minPerSlot), count(slots * waves), count(slots * most), count(slots * minPerSlot));
    }

    /** The range for data that needs at least {@code least} partitions and is best in {@code best}. */
    public PartitionRange forData(double least, long best) {
        return least <= min
                ? this
                : new PartitionRange(
                        count(least),
                        Math.max(target, best),
                        Math.max(Math.max(max, best), count(least * max / min)),
                        minForSlots);
    }

    /** Spark counts partitions in an int. */
    static long count(double partitions) {
        return (long) Math.min(Integer.MAX_VALUE, Math.ceil(partitions));
    }
}
