package sparkfit.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Cluster;
import sparkfit.facts.NodeGroup;
import sparkfit.facts.StatedNodes;

/** A job's platform, and the type and count of its nodes. What is not known is empty or null. */
record ClusterSummary(String platform, String instanceType, @Nullable Long nodes) {
    static ClusterSummary of(Cluster cluster) {
        StatedNodes stated = cluster.stated();
        if (stated != null) {
            return new ClusterSummary(
                    stated.platform().isEmpty() ? cluster.platform() : stated.platform(),
                    stated.instanceType(),
                    stated.count());
        }
        List<String> types =
                cluster.groups().stream().map(NodeGroup::instanceType).distinct().toList();
        return new ClusterSummary(
                cluster.platform(), types.size() == 1 ? types.get(0) : "", cluster.nodesKnown() ? cluster.nodes() : null);
    }
}
