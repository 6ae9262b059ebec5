package sparkfit.input.cluster;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sparkfit.facts.Origin;
import sparkfit.input.platform.Bounds;
import sparkfit.input.platform.PlatformProfile;
import sparkfit.input.tree.Fields;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.Scalars;
import sparkfit.spark.NodeAssumptions;
import sparkfit.spark.Resources;
import sparkfit.spark.Scheduler;
import sparkfit.spark.Size;

/** Reads how YARN rounds and limits containers, from a cluster's {@code yarn}. */
public final class YarnReader {
    public static final List<String> KEYS =
            List.of("minimumAllocation", "incrementAllocation", "maximumAllocation", "maximumCores", "countsCores");

    private static final long DEFAULT_MINIMUM_MIB = 1024;

    private YarnReader() {}

    static Scheduler.Allocation read(Optional<Node> stated, PlatformProfile platform, Collection<String> assumptions) {
        Fields yarn = new Fields(stated.orElseGet(() -> Node.mapping("yarn", Origin.NOWHERE, Map.of())), KEYS);
        Optional<Long> least = yarn.get("minimumAllocation")
                .or(() -> platform.get("minimumAllocation"))
                .map(node -> Scalars.mib(node, 1, Bounds.MAX_MIB));
        long minimum = least.orElse(DEFAULT_MINIMUM_MIB);
        Optional<Long> maximum = yarn.get("maximumAllocation").map(node -> Scalars.mib(node, minimum, Bounds.MAX_MIB));
        if (least.isEmpty()) {
            assumptions.add(NodeAssumptions.ROUNDING + Size.format(minimum));
        }
        if (maximum.isEmpty()) {
            assumptions.add(NodeAssumptions.NO_MAXIMUM);
        }
        long milliCores = yarn.get("maximumCores")
                .map(node -> Scalars.whole(node, 1, ClusterReader.MAX_QUOTA_CORES) * 1000)
                .orElse(Resources.UNLIMITED);
        return new Scheduler.Allocation(
                minimum,
                yarn.get("incrementAllocation")
                        .map(node -> Scalars.mib(node, 1, Bounds.MAX_MIB))
                        .orElse(minimum),
                new Resources(milliCores, maximum.orElse(Resources.UNLIMITED)),
                yarn.get("countsCores").map(Scalars::flag).orElse(false));
    }
}
