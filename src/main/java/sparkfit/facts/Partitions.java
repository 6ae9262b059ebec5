package sparkfit.facts;

/**
 * The partitions that one key gives the chosen executors.
 *
 * @param stages what the key partitions, as the subject of a sentence
 * @param perSlot for each slot that the job is sure to hold
 * @param meant whether the job states so few that it is no oversight
 * @param resized whether the job's slots are being changed, and this key may change with them
 */
public record Partitions(String stages, String key, long count, double perSlot, boolean meant, boolean resized) {}
