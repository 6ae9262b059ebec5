package sparkfit.facts;

/** The number to which a key's partitions may be lowered with no harm to any stage of any run. */
public record FewestPartitions(String key, long count) {}
