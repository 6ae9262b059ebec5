package sparkfit.input;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads the output of {@code databricks clusters get}, or the definition of a cluster. */
final class DatabricksCluster {
    private DatabricksCluster() {}

    static Dump read(Node root) {
        Part group = new Part(root).put("instanceType", Lookup.require(root, "nodeTypeId"));
        Optional<Node> autoscale = Lookup.at(root, "autoscale");
        long workers = Lookup.count(root, "numWorkers");
        if (autoscale.isPresent()) {
            group.put("count", new Part(root).put("max", Lookup.require(autoscale.get(), "maxWorkers")));
        } else {
            group.put("count", Math.max(1, workers));
        }
        Part cluster = new Part(root)
                .put("platform", "databricks")
                .put("release", Lookup.at(root, "sparkVersion"))
                .put("nodes", group)
                .put("defaults", Lookup.at(root, "sparkConf"));
        return new Dump(
                cluster.node(),
                Set.of(),
                autoscale.isEmpty() && workers == 0
                        ? List.of("with no workers, the driver's node counts as one")
                        : List.of());
    }
}
