package sparkfit.input.dump;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sparkfit.input.tree.Lookup;
import sparkfit.input.tree.Node;
import sparkfit.spark.Resources;

/** Reads the output of {@code kubectl get nodes}, and of {@code kubectl get nodes,pods -A} with its DaemonSets. */
final class KubernetesNodes {
    /** A node's own static pods stay on it as a DaemonSet's do. */
    private static final Set<String> RESIDENT_OWNERS = Set.of("DaemonSet", "Node");

    private KubernetesNodes() {}

    static Dump read(Node root) {
        String kind = Lookup.text(root, "kind");
        List<Node> items = kind.equals("Node") ? List.of(root) : Lookup.list(root, "items");
        List<Node> all = kind.equals("NodeList") ? items : ofKind(items, "Node");
        List<Node> schedulable =
                all.stream().filter(KubernetesNodes::schedulable).toList();
        if (schedulable.isEmpty()) {
            throw root.problem(all.isEmpty() ? "lists no node" : "lists no Linux node that is ready and not cordoned");
        }
        List<Node> pods = ofKind(items, "Pod");
        Map<String, Resources> taken = daemonSets(pods);

        List<Node> groups = schedulable.stream().map(node -> group(node, taken)).toList();
        DescriptionBuilder cluster =
                new DescriptionBuilder(root).put("manager", "kubernetes").put("nodes", groups);
        return new Dump(
                cluster.node(),
                schedulable.stream().allMatch(node -> taken.containsKey(name(node)))
                        ? Set.of(Dump.Trait.MAY_GROW)
                        : Set.of(Dump.Trait.MAY_GROW, Dump.Trait.LACKS_DAEMON_SETS),
                schedulable.size() == all.size()
                        ? List.of()
                        : List.of("only the " + schedulable.size() + " schedulable of " + all.size() + " nodes count"));
    }

    private static List<Node> ofKind(List<Node> items, String kind) {
        return items.stream()
                .filter(item -> Lookup.text(item, "kind").equals(kind))
                .toList();
    }

    private static String name(Node node) {
        return Lookup.text(node, "metadata", "name");
    }

    private static boolean schedulable(Node node) {
        for (Node condition : Lookup.list(node, "status", "conditions")) {
            if (Lookup.text(condition, "type").equals("Ready")
                    && !Lookup.text(condition, "status").equals("True")) {
                return false;
            }
        }
        return !Lookup.text(node, "spec", "unschedulable").equals("true")
                && !Lookup.text(node, "metadata", "labels", "kubernetes.io/os").equals("windows");
    }

    private static Node group(Node node, Map<String, Resources> taken) {
        Node allocatable = Lookup.require(Lookup.require(node, "status"), "allocatable");
        Resources offer = resources(allocatable);
        Resources capacity = resources(Lookup.at(node, "status", "capacity").orElse(allocatable));
        List<Node> taints = Lookup.list(node, "spec", "taints").stream()
                .map(KubernetesNodes::taint)
                .toList();
        DescriptionBuilder group = new DescriptionBuilder(node)
                .put("labels", Lookup.at(node, "metadata", "labels"))
                .put("taints", taints)
                .put("count", 1)
                .put("cores", (capacity.milliCores() + 999) / 1000)
                .put("memory", capacity.memoryMiB() + "m")
                .put("allocatable", part(allocatable, offer));
        Resources resident = taken.get(name(node));
        return (resident == null ? group : group.put("daemonSets", part(node, resident))).node();
    }

    private static Node taint(Node taint) {
        String value = Lookup.text(taint, "value");
        return Node.scalar(
                "taints",
                taint.origin(),
                Lookup.text(taint, "key") + (value.isEmpty() ? "" : "=" + value) + ":" + Lookup.text(taint, "effect"));
    }

    /** The requests of the pods that stay on each node, by its name. */
    private static Map<String, Resources> daemonSets(List<Node> pods) {
        Map<String, Resources> taken = new HashMap<>();
        for (Node pod : pods) {
            if (Lookup.list(pod, "metadata", "ownerReferences").stream()
                    .anyMatch(owner -> RESIDENT_OWNERS.contains(Lookup.text(owner, "kind")))) {
                for (Node container : Lookup.list(pod, "spec", "containers")) {
                    taken.merge(Lookup.text(pod, "spec", "nodeName"), requests(container), Resources::plus);
                }
            }
        }
        return taken;
    }

    private static Resources requests(Node container) {
        return new Resources(
                Lookup.at(container, "resources", "requests", "cpu")
                        .map(Quantity::milliCores)
                        .orElse(0L),
                Lookup.at(container, "resources", "requests", "memory")
                        .map(memory -> (long) Math.ceil(Quantity.mib(memory)))
                        .orElse(0L));
    }

    private static Resources resources(Node node) {
        return new Resources(
                Quantity.milliCores(Lookup.require(node, "cpu")), (long) Quantity.mib(Lookup.require(node, "memory")));
    }

    private static DescriptionBuilder part(Node place, Resources resources) {
        return new DescriptionBuilder(place)
                .put("cores", resources.milliCores() + "m")
                .put("memory", resources.memoryMiB() + "m");
    }
}
