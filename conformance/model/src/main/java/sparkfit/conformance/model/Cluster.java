package sparkfit.conformance.model;

import java.util.List;

/** An empty cluster, as its manager sees it. Only YARN reads {@code yarn}. */
public record Cluster(Manager manager, List<Group> groups, Yarn yarn) {
    /** Nodes that each offer the same. */
    public record Group(int count, Resources offer) {}

    /**
     * The CapacityScheduler's settings.
     *
     * @param maximumMiB 0 where only the nodes limit a container
     * @param countsCores whether it runs the DominantResourceCalculator
     */
    public record Yarn(int minimumMiB, int maximumMiB, boolean countsCores) {}
}
