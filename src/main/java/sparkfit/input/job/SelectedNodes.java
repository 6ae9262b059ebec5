package sparkfit.input.job;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import sparkfit.facts.Origin;
import sparkfit.facts.StatedNodes;
import sparkfit.facts.Value;

/** What a job's node selectors say of the nodes that its executors run on. */
record SelectedNodes(Conf conf) {
    private static final String ALL_PODS = "spark.kubernetes.node.selector.";
    private static final String KARPENTER = "karpenter.k8s.aws/instance-";

    /** The instance type that the selectors name. Its cloud's own Kubernetes is taken to run it. */
    Optional<StatedNodes> nodes() {
        return type(selectors("executor"))
                .map(type ->
                        new StatedNodes(platformOf(type.text()), type.text(), type.origin(), null, Origin.NOWHERE));
    }

    /** Whether the driver may run on nodes of another type. */
    boolean driverApart() {
        return !type(selectors("driver"))
                .map(Value::text)
                .equals(type(selectors("executor")).map(Value::text));
    }

    /** The known labels that a process selects. */
    Map<String, Value> selectors(String process) {
        Map<String, Value> labels = new LinkedHashMap<>();
        for (String prefix : new String[] {ALL_PODS, "spark.kubernetes." + process + ".node.selector."}) {
            conf.values().forEach((key, value) -> {
                if (key.startsWith(prefix)) {
                    labels.compute(
                            key.substring(prefix.length()),
                            (label, earlier) -> conf.known(key).isPresent() ? value : null);
                }
            });
        }
        return labels;
    }

    private static Optional<Value> type(Map<String, Value> labels) {
        Value family = labels.get(KARPENTER + "family");
        Value size = labels.get(KARPENTER + "size");
        return Stream.of("node.kubernetes.io/instance-type", "beta.kubernetes.io/instance-type")
                .flatMap(label -> Stream.ofNullable(labels.get(label)))
                .findFirst()
                .or(() -> family == null || size == null
                        ? Optional.empty()
                        : Optional.of(new Value(family.text() + "." + size.text(), family.origin())))
                .filter(type -> StatedCluster.isInstanceType(type.text()));
    }

    private static String platformOf(String type) {
        return type.contains(".") ? "eks" : type.toLowerCase(Locale.ROOT).startsWith("standard_") ? "aks" : "gke";
    }
}
