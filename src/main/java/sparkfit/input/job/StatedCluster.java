package sparkfit.input.job;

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

    boolean namesPlatform() {
        return keys.containsKey("platform");
    }

    boolean namesManager() {
        return namesPlatform() || keys.containsKey("manager");
    }
}
