package sparkfit.report;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sparkfit.engine.Advice;
import sparkfit.facts.Cluster;
import sparkfit.facts.NodeGroup;
import sparkfit.facts.Origin;
import sparkfit.facts.StatedNodes;

/** A job's platform, and the type and count of its nodes. What is not known is empty or null. */
public record ClusterSummary(
        String platform, String instanceType, @Nullable Long nodes) {
    /** A line that says where the job's own file states the type and the count of its nodes. */
    static Optional<String> sources(Advice advice) {
        StatedNodes stated = advice.cluster().stated();
        if (stated == null) {
            return Optional.empty();
        }
        String file = advice.job().origin().file();
        return Optional.of((stated.instanceType().isEmpty()
                        ? "node type unknown"
                        : "node type " + stated.instanceType() + from(stated.typeAt(), file))
                + (stated.count() == null
                        ? ", count unknown"
                        : ", count " + stated.count() + from(stated.countAt(), file)));
    }

    private static String from(Origin origin, String file) {
        return " from " + (origin.file().equals(file) ? "line " + origin.line() : origin);
    }

    public static ClusterSummary of(Cluster cluster) {
        StatedNodes stated = cluster.stated();
        if (stated != null) {
            return new ClusterSummary(
                    stated.platform().isEmpty() ? cluster.platform() : stated.platform(),
                    stated.instanceType(),
                    stated.count());
        }
        List<String> types = cluster.groups().stream()
                .map(NodeGroup::instanceType)
                .distinct()
                .toList();
        return new ClusterSummary(
                cluster.platform(),
                types.size() == 1 ? types.get(0) : "",
                cluster.nodesKnown() ? cluster.nodes() : null);
    }
}
