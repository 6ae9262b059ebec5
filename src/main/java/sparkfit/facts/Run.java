package sparkfit.facts;

/** The settings that the {@link Metrics} were observed with. Needs follow from these, so advice cannot ratchet. */
public record Run(Shape shape, long partitions) {}
