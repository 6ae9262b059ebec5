package sparkfit.facts;

/**
 * The partitions that a shuffle must have, whatever the slots.
 *
 * @param cause the id of the rule that found the need
 */
public record PartitionNeed(String cause, long partitions) {
    public static PartitionNeed of(String cause, double partitions) {
        return new PartitionNeed(cause, PartitionRange.count(partitions));
    }
}
