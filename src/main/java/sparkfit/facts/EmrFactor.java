package sparkfit.facts;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sparkfit.spark.Key;
import sparkfit.spark.Manager;
import sparkfit.spark.Reading;

/** EMR's build of Spark takes the executors' overhead factor from a key of its own, in every release. */
final class EmrFactor {
    private static final Key KEY = Key.EMR_OVERHEAD_FACTOR;

    private EmrFactor() {}

    /** A cluster whose defaults have the key is EMR, and so is an unknown one that a job sets it for. */
    static @Nullable String ignoredOn(Cluster cluster) {
        boolean read = cluster.clusterManager() == Manager.YARN
                && (cluster.defaults().containsKey(KEY.id()) || !cluster.nodesKnown());
        return read ? null : "only EMR on EC2 reads it (state platform: emr if this is that)";
    }

    /** Leaves one of the two factors. EMR does not say which wins, so the larger does: that container surely fits. */
    static Map<Key, Reading> resolved(Map<Key, Reading> readings, Cluster cluster) {
        Reading own = readings.get(KEY);
        if (own == null) {
            return readings;
        }
        Reading sparks = readings.get(Key.OVERHEAD_FACTOR);
        boolean loses = ignoredOn(cluster) != null
                || (sparks != null && Key.OVERHEAD_FACTOR.knownTo(cluster.version()) && sparks.value() > own.value());
        Map<Key, Reading> resolved = new EnumMap<>(readings);
        resolved.remove(loses ? KEY : Key.OVERHEAD_FACTOR);
        return resolved;
    }

    /** A stated overhead would override the pinned factor, so the pin holds that too. */
    static Set<String> pins(Set<String> pins, Cluster cluster) {
        if (!pins.contains(KEY.id()) || ignoredOn(cluster) != null) {
            return pins;
        }
        Set<String> more = new HashSet<>(pins);
        more.add(Key.OVERHEAD.id());
        return more;
    }
}
