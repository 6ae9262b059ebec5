package sparkfit.facts;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A Spark job as it was described. Its settings as Spark reads them are in {@link Config}.
 *
 * @param language {@code jvm}, {@code python} or {@code r}
 * @param deployMode {@code cluster} or {@code client}
 * @param ignores the reason for each rule id that the job ignores
 * @param assumptions what the reader assumed for missing values, as phrases
 */
public record Job(
        String name,
        Origin origin,
        String language,
        String deployMode,
        Set<String> workload,
        Map<String, String> labels,
        Map<String, Value> conf,
        Set<String> pins,
        Map<String, Value> ignores,
        @Nullable Metrics metrics,
        List<String> assumptions) {
    public static final List<String> WORKLOADS =
            List.of("memory-heavy", "io-bound", "python-udfs", "bursty", "interactive", "streaming");

    public Job {
        workload = Set.copyOf(workload);
        labels = Map.copyOf(labels);
        conf = Collections.unmodifiableMap(new LinkedHashMap<>(conf));
        pins = Set.copyOf(pins);
        ignores = Collections.unmodifiableMap(new LinkedHashMap<>(ignores));
        assumptions = List.copyOf(assumptions);
    }

    /** The label's value, or the empty text. */
    public String label(String name) {
        return labels.getOrDefault(name, "");
    }

    /** Whether the job lists this kind of work. */
    public boolean does(String kind) {
        if (!WORKLOADS.contains(kind)) {
            throw new IllegalArgumentException(
                    "no workload " + kind + "; expected one of " + String.join(", ", WORKLOADS));
        }
        return workload.contains(kind);
    }

    public boolean streaming() {
        return workload.contains("streaming");
    }

    /** Whether its need for executors comes and goes. */
    public boolean uneven() {
        return workload.contains("bursty") || workload.contains("interactive");
    }
}
