package sparkfit.facts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import sparkfit.facts.NodeGroup.Members;
import sparkfit.spark.Manager;
import sparkfit.spark.PlacementKeys;
import sparkfit.spark.Resources;

/** Narrows a cluster to the nodes that one job's executors may run on. */
public final class NodeSelection {
    /** The label that stands for a YARN node's partition. */
    public static final String PARTITION = "partition";

    private static final String POD_PREFIX = "spark.kubernetes.";
    private static final String SELECTOR = "node.selector.";

    private final Cluster cluster;
    private final List<Map<String, Value>> layers;
    private final Set<String> tolerations;

    private NodeSelection(Cluster cluster, Map<String, Value> conf, Set<String> tolerations) {
        this.cluster = cluster;
        this.tolerations = tolerations;
        layers = List.of(cluster.defaults(), conf);
    }

    /** A part of the job that is not understood may hold tolerations, so taints then rule out no node. */
    public static Cluster of(Cluster cluster, Job job) {
        if (!cluster.nodesKnown()) {
            return cluster;
        }
        // A selector whose value is unknown rules out no node.
        Map<String, Value> conf = new HashMap<>(job.conf());
        job.source().unmodelled().forEach(part -> conf.remove(part.name()));
        boolean tainted = new NodeSelection(cluster, conf, Set.of())
                .anyNode(nodes -> !nodes.taints().isEmpty());
        boolean mayTolerateAll = tainted
                && !new Config(job, cluster, job.conf(), Set.of())
                        .placementUnknownBecause()
                        .isEmpty();
        return new NodeSelection(cluster, conf, mayTolerateAll ? Set.of("*") : job.tolerations()).narrowed();
    }

    /** Whether the setting chooses among a description's groups of nodes by a label that none of them states. */
    static boolean selectsByUnstatedLabel(Cluster cluster, String key, String value) {
        if (cluster.groups().size() < 2 || cluster.mayGrow() || value.isBlank()) {
            return false;
        }
        String label = "";
        if (cluster.clusterManager() == Manager.KUBERNETES && key.startsWith(POD_PREFIX)) {
            label = StringUtils.substringAfter(key, SELECTOR);
        } else if (cluster.clusterManager() == Manager.YARN && key.endsWith(".nodeLabelExpression")) {
            label = PARTITION;
        }
        return !label.isEmpty() && !statedLabels(cluster).contains(label);
    }

    private Cluster narrowed() {
        Map<String, String> selector = selector("executor");
        Predicate<Members> open = openTo(selector);
        Map<String, String> driverSelector = selector("driver");
        boolean driverApart = !driverSelector.equals(selector) && runsApart(openTo(driverSelector), open);
        boolean assumed = layers.stream()
                .flatMap(layer -> layer.keySet().stream())
                .anyMatch(key -> PlacementKeys.selectsNodes(key) && selector.isEmpty() && driverSelector.isEmpty());
        if (!driverApart && !assumed && !anyNode(open.negate())) {
            return cluster;
        }
        List<NodeGroup> groups = new ArrayList<>();
        for (NodeGroup group : cluster.groups()) {
            List<Members> kept = group.members().stream().filter(open).toList();
            if (!kept.isEmpty()) {
                groups.add(group.withMembers(kept));
            }
        }
        List<String> notes = new ArrayList<>();
        long closed =
                cluster.nodes() - groups.stream().mapToLong(NodeGroup::count).sum();
        if (closed > 0) {
            notes.add("taints or the job's node selector rule out " + closed + " of " + cluster.nodes() + " nodes");
        }
        if (assumed) {
            notes.add("the job selects these nodes (state their labels to be sure)");
        }
        if (driverApart) {
            notes.add("the driver fits on the nodes that it selects");
        }
        return cluster.narrowedTo(
                groups,
                new Cluster.Reach(
                        cluster.mayGrow(),
                        driverApart || cluster.reach().driverApart(),
                        groups.isEmpty() ? why(selector) : ""),
                notes);
    }

    /** Under a quota the driver takes from the executors' share wherever it runs. */
    private boolean runsApart(Predicate<Members> driver, Predicate<Members> executors) {
        return cluster.quota().equals(Resources.NO_LIMIT) && anyNode(driver) && !anyNode(driver.and(executors));
    }

    /** A job that selects only tainted nodes is taken to tolerate them, since its pod template is not in sight. */
    private Predicate<Members> openTo(Map<String, String> selector) {
        if (selector.isEmpty()) {
            return this::tolerates;
        }
        Predicate<Members> selected = nodes -> nodes.labels().entrySet().containsAll(selector.entrySet());
        Predicate<Members> tolerated = selected.and(this::tolerates);
        return anyNode(tolerated) ? tolerated : selected;
    }

    private boolean tolerates(Members nodes) {
        return tolerations.contains("*")
                || nodes.taints().stream()
                        .allMatch(taint -> tolerations.contains(taint) || tolerations.contains(taint.split("=", 2)[0]));
    }

    private Map<String, String> selector(String process) {
        Map<String, String> selector = new TreeMap<>();
        if (cluster.clusterManager() == Manager.KUBERNETES) {
            collect(POD_PREFIX + SELECTOR, selector);
            if (cluster.sparkAtLeast(3, 3)) {
                collect(POD_PREFIX + process + "." + SELECTOR, selector);
            }
        } else if (cluster.clusterManager() == Manager.YARN) {
            String key = "spark.yarn." + (process.equals("driver") ? "am" : process) + ".nodeLabelExpression";
            for (Map<String, Value> layer : layers) {
                Value value = layer.get(key);
                if (value != null && !value.text().isBlank()) {
                    selector.put(PARTITION, value.text().strip());
                }
            }
        }
        if (!selector.isEmpty() && !cluster.mayGrow()) {
            selector.keySet().retainAll(statedLabels(cluster));
        }
        return selector;
    }

    /** A description lists only the labels that tell its groups apart, so any other is taken to match. */
    private static Set<String> statedLabels(Cluster cluster) {
        return members(cluster)
                .flatMap(nodes -> nodes.labels().keySet().stream())
                .collect(Collectors.toSet());
    }

    private void collect(String prefix, Map<String, String> selector) {
        for (Map<String, Value> layer : layers) {
            layer.forEach((key, value) -> {
                if (key.startsWith(prefix)) {
                    selector.put(key.substring(prefix.length()), value.text().strip());
                }
            });
        }
    }

    private boolean anyNode(Predicate<Members> test) {
        return members(cluster).anyMatch(test);
    }

    private static Stream<Members> members(Cluster cluster) {
        return cluster.groups().stream().flatMap(group -> group.members().stream());
    }

    private static String why(Map<String, String> selector) {
        return selector.isEmpty()
                ? "Every node has a taint that the job does not tolerate"
                : "No node has the value that the job selects for the label " + String.join(" and ", selector.keySet());
    }
}
