package sparkfit.conformance.model;

/** A demand to be placed on an empty cluster. */
public record Placement(Cluster cluster, Demand demand) {}
