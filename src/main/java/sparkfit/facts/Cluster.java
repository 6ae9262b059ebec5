package sparkfit.facts;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sparkfit.spark.Manager;
import sparkfit.spark.Resources;
import sparkfit.spark.Scheduler;
import sparkfit.spark.SparkVersion;

/**
 * The cluster that a job runs on. A null flag was not stated.
 *
 * @param groups empty when the nodes are unknown, so that fit cannot be checked
 * @param defaults the cluster's spark-defaults.conf
 * @param assumptions what the reader assumed for missing values, as phrases
 */
public record Cluster(
        Manager clusterManager,
        SparkVersion version,
        @Nullable Boolean shared,
        @Nullable Boolean shuffleService,
        List<NodeGroup> groups,
        Resources quota,
        Scheduler.Allocation allocation,
        Map<String, Value> defaults,
        Map<String, String> labels,
        List<String> assumptions) {
    public Cluster {
        groups = List.copyOf(groups);
        defaults = Collections.unmodifiableMap(new LinkedHashMap<>(defaults));
        labels = Map.copyOf(labels);
        assumptions = List.copyOf(assumptions);
    }

    /** {@code yarn}, {@code kubernetes}, {@code standalone} or {@code mesos}. */
    public String manager() {
        return clusterManager.id();
    }

    public String sparkVersion() {
        return version.toString();
    }

    public boolean sparkAtLeast(int major, int minor) {
        return version.atLeast(major, minor);
    }

    /** The label's value, or the empty text. */
    public String label(String name) {
        return labels.getOrDefault(name, "");
    }

    public boolean nodesKnown() {
        return !groups.isEmpty();
    }

    public boolean sharedWithOthers() {
        return Boolean.TRUE.equals(shared);
    }

    public boolean hasShuffleService() {
        return Boolean.TRUE.equals(shuffleService);
    }

    /** Whether it is stated that no other job runs here. */
    public boolean dedicated() {
        return Boolean.FALSE.equals(shared) && nodesKnown();
    }

    /** Whether it is known that no external shuffle service runs. Spark ships none for Kubernetes. */
    public boolean lacksShuffleService() {
        return shuffleService == null ? clusterManager == Manager.KUBERNETES : !shuffleService;
    }
}
