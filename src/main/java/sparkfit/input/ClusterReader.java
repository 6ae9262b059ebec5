package sparkfit.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import sparkfit.facts.Cluster;
import sparkfit.facts.NodeGroup;
import sparkfit.spark.Manager;
import sparkfit.spark.Resources;
import sparkfit.spark.Scheduler;
import sparkfit.spark.Size;
import sparkfit.spark.SparkVersion;

/** Reads the {@code cluster} part of a description. */
public final class ClusterReader {
    static final List<String> KEYS = List.of(
            "manager", "sparkVersion", "shared", "shuffleService", "nodes", "quota", "yarn", "defaults", "labels");
    static final List<String> RESOURCE_KEYS = List.of("cores", "memory");
    static final List<String> YARN_KEYS = List.of("minimumAllocation", "maximumAllocation", "countsCores");

    private static final List<String> MANAGERS = List.of("yarn", "kubernetes", "k8s", "standalone", "mesos");
    private static final long MAX_QUOTA_CORES = 100_000_000;
    private static final long MAX_QUOTA_MIB = 1L << 40;
    private static final long YARN_MINIMUM_MIB = 1024;

    private final Fields fields;
    private final List<String> assumptions = new ArrayList<>();

    private ClusterReader(Node node) {
        fields = new Fields(node, KEYS);
    }

    public static Cluster read(Node node) {
        ClusterReader reader = new ClusterReader(node);
        Node nodes = reader.fields.require("nodes");
        List<NodeGroup> groups =
                nodes.asList().stream().map(NodeGroupReader::read).toList();
        if (groups.isEmpty()) {
            throw nodes.problem("is empty; it needs a count, cores and memory");
        }
        return reader.cluster(groups);
    }

    /** A cluster whose nodes are unknown, from whatever else the node says of it. */
    public static Cluster withoutNodes(Node node) {
        return new ClusterReader(node).cluster(List.of());
    }

    private Cluster cluster(List<NodeGroup> groups) {
        Manager manager =
                fields.get("manager").map(ClusterReader::manager).orElseGet(() -> assume(Manager.YARN, "YARN"));
        SparkVersion version = fields.get("sparkVersion")
                .map(ClusterReader::version)
                .orElseGet(() -> assume(SparkVersion.DEFAULT, "Spark " + SparkVersion.DEFAULT));
        Optional<Node> yarn = fields.get("yarn");
        if (manager != Manager.YARN && yarn.isPresent()) {
            throw yarn.get().problem("is given, but the manager is " + manager.id());
        }
        return new Cluster(
                manager,
                version,
                fields.get("shared").map(Scalars::flag).orElse(null),
                fields.get("shuffleService").map(Scalars::flag).orElse(null),
                groups,
                fields.get("quota").map(ClusterReader::quota).orElse(Resources.NO_LIMIT),
                manager == Manager.YARN
                        ? yarnAllocation(yarn.map(node -> new Fields(node, YARN_KEYS)))
                        : Scheduler.Allocation.EXACT,
                fields.get("defaults").map(Scalars::settings).orElse(Map.of()),
                fields.get("labels").map(Scalars::labels).orElse(Map.of()),
                assumptions);
    }

    private Scheduler.Allocation yarnAllocation(Optional<Fields> yarn) {
        long minimum = yarn.flatMap(each -> each.get("minimumAllocation"))
                .map(node -> Scalars.mib(node, 1, NodeGroupReader.MAX_MIB))
                .orElseGet(() -> assume(YARN_MINIMUM_MIB, "containers round up to " + Size.format(YARN_MINIMUM_MIB)));
        long maximum = yarn.flatMap(each -> each.get("maximumAllocation"))
                .map(node -> Scalars.mib(node, minimum, NodeGroupReader.MAX_MIB))
                .orElseGet(() -> assume(Resources.UNLIMITED, "one container may fill a node"));
        boolean countsCores =
                yarn.flatMap(each -> each.get("countsCores")).map(Scalars::flag).orElse(false);
        return new Scheduler.Allocation(minimum, minimum, new Resources(Resources.UNLIMITED, maximum), countsCores);
    }

    private <T> T assume(T value, String phrase) {
        assumptions.add(phrase);
        return value;
    }

    static Manager manager(Node node) {
        String word = Scalars.word(node, MANAGERS);
        return word.equals("k8s") ? Manager.KUBERNETES : Manager.valueOf(word.toUpperCase(Locale.ROOT));
    }

    private static SparkVersion version(Node node) {
        return SparkVersion.parse(node.asText())
                .filter(SparkVersion::supported)
                .orElseThrow(() ->
                        node.problem("is " + node.asText() + "; expected a release from 2.4 to 4.x, such as 3.5.1"));
    }

    private static Resources quota(Node node) {
        Fields quota = new Fields(node, RESOURCE_KEYS);
        return new Resources(
                quota.get("cores")
                        .map(cores -> Scalars.milliCores(cores, MAX_QUOTA_CORES))
                        .orElse(Resources.UNLIMITED),
                quota.get("memory")
                        .map(memory -> Scalars.mib(memory, NodeGroupReader.MIN_MIB, MAX_QUOTA_MIB))
                        .orElse(Resources.UNLIMITED));
    }
}
