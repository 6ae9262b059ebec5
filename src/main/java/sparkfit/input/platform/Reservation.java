package sparkfit.input.platform;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import sparkfit.input.tree.Fields;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.Scalars;
import sparkfit.spark.Resources;

/** A vendor's formula for what it keeps of a node: the sum of the parts under a platform's {@code keeps}. */
public final class Reservation {
    private static final List<String> KEYS =
            List.of("memory", "memoryPercent", "memoryByCores", "unseenPercent", "corePercent", "basis");

    private final Fields parts;

    public Reservation(Node node) {
        parts = new Fields(node, KEYS);
    }

    /** What is left for Spark. */
    public Resources offer(Resources node) {
        Map.Entry<Long, Node> byCores =
                tiers("memoryByCores", Reservation::milliCores).ceilingEntry(node.milliCores());
        double memory = parts.get("memory").map(Reservation::mib).orElse(0L)
                + node.memoryMiB()
                        * parts.get("unseenPercent").map(Scalars::percent).orElse(0.0)
                        / 100
                + tiered("memoryPercent", Reservation::mib, node.memoryMiB())
                + (byCores == null ? 0 : mib(byCores.getValue()));
        double milliCores = tiered("corePercent", Reservation::milliCores, node.milliCores());
        return new Resources(
                node.milliCores() - Math.round(milliCores), Math.max(0, node.memoryMiB() - Math.round(memory)));
    }

    /** Where the formula comes from, as a phrase. */
    public String basis() {
        return parts.get("basis").map(Node::asText).orElse("by its formula");
    }

    /** Each percentage applies to the part of the amount between the bound before it and its own. */
    private double tiered(String key, ToLongFunction<Node> bound, long amount) {
        double kept = 0;
        long from = 0;
        for (Map.Entry<Long, Node> tier : tiers(key, bound).entrySet()) {
            long to = Math.min(amount, tier.getKey());
            kept += (to - from) * Scalars.percent(tier.getValue()) / 100;
            from = to;
        }
        return kept;
    }

    private NavigableMap<Long, Node> tiers(String key, ToLongFunction<Node> bound) {
        TreeMap<Long, Node> tiers = new TreeMap<>();
        parts.get(key)
                .map(Node::asMapping)
                .orElse(Map.of())
                .forEach((upTo, value) -> tiers.put(
                        upTo.equals("rest")
                                ? Long.MAX_VALUE
                                : bound.applyAsLong(Node.scalar(key, value.origin(), upTo)),
                        value));
        return tiers;
    }

    private static long mib(Node node) {
        return Scalars.mib(node, 0, Bounds.MAX_MIB);
    }

    private static long milliCores(Node node) {
        return Scalars.milliCores(node, Bounds.MAX_CORES);
    }
}
