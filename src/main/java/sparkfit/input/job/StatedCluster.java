package sparkfit.input.job;

import sparkfit.facts.ProblemException;
import java.util.Optional;
import java.util.Set;
import java.util.List;
import sparkfit.input.dump.Dump;
import sparkfit.facts.StatedNodes;
import java.util.LinkedHashMap;
import java.util.Map;
import sparkfit.facts.Cluster;
import sparkfit.facts.Origin;
import sparkfit.facts.Value;
import sparkfit.input.cluster.ClusterReader;
import sparkfit.input.tree.Node;

/** What a job's file says of the cluster that it runs on, in the keys of a description. */
public final class StatedCluster {
    private final Origin origin;
    private final Map<String, Node> keys = new LinkedHashMap<>();

    public StatedCluster(Origin origin) {
        this.origin = origin;
    }

    /** States a key such as {@code platform} or {@code sparkVersion}. */
    public StatedCluster state(String key, String value) {
        keys.put(key, Node.scalar(key, origin, value));
        return this;
    }

    public StatedCluster defaults(Map<String, Value> settings) {
        Map<String, Node> nodes = new LinkedHashMap<>();
        settings.forEach((key, value) -> nodes.put(key, Node.scalar(key, value.origin(), value.text())));
        keys.put("defaults", Node.mapping("defaults", origin, nodes));
        return this;
    }

    /** A cluster whose nodes are unknown. */
    public Cluster cluster() {
        return ClusterReader.withoutNodes(Node.mapping("the cluster", origin, keys));
    }

    /** A cluster of these nodes. */
    public Cluster cluster(Node nodes) {
        keys.put("nodes", nodes);
        return ClusterReader.read(Node.mapping("the cluster", origin, keys));
    }

    /**
     * A cluster of the stated nodes, if their type and their manager are known. With no count, one node stands for
     * however many there are.
     *
     * @param assumptions takes the reason why there is none
     */
    Optional<Cluster> cluster(StatedNodes stated, boolean more, List<String> assumptions) {
        Long count = stated.count();
        if (stated.instanceType().isEmpty() || !namesManager()) {
            return Optional.empty();
        }
        Map<String, Node> all = new LinkedHashMap<>(keys);
        Node type = Node.scalar("the node type", stated.typeAt(), stated.instanceType());
        Node number = Node.scalar("the node count", origin, Long.toString(count == null ? 1 : Math.max(1, count)));
        all.put("nodes", Node.mapping("nodes", origin, Map.of("instanceType", type, "count", number)));
        Set<Dump.Trait> traits = count == null || more ? Set.of(Dump.Trait.MAY_GROW, Dump.Trait.UNCOUNTED) : Set.of();
        try {
            return Optional.of(ClusterReader.read(new Dump(Node.mapping("the cluster", origin, all), traits, List.of())));
        } catch (ProblemException unknown) {
            assumptions.add("the file's cluster is not used (" + unknown.reason() + ")");
            return Optional.empty();
        }
    }

    boolean namesPlatform() {
        return keys.containsKey("platform");
    }

    boolean namesManager() {
        return namesPlatform() || keys.containsKey("manager");
    }
}
