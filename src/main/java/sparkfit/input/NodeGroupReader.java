package sparkfit.input;

import java.util.List;
import java.util.Optional;
import sparkfit.facts.NodeGroup;
import sparkfit.spark.Resources;

/** Reads one group under a cluster's {@code nodes}. The bounds lie far outside any real machine. */
final class NodeGroupReader {
    static final List<String> KEYS = List.of("count", "cores", "memory", "allocatable", "pricePerHour");
    static final List<String> COUNT_KEYS = List.of("min", "max");
    static final long MIN_MIB = 512;
    static final long MAX_MIB = 64L << 20;

    private static final long MAX_NODES = 100_000;
    private static final long MAX_CORES = 4_096;
    private static final long MAX_PRICE = 1_000_000;

    private NodeGroupReader() {}

    static NodeGroup read(Node node) {
        Fields group = new Fields(node, KEYS);
        long count = count(group.require("count"));
        Resources hardware = new Resources(
                Scalars.whole(group.require("cores"), 1, MAX_CORES) * 1000,
                Scalars.mib(group.require("memory"), MIN_MIB, MAX_MIB));
        Optional<Fields> offered = group.get("allocatable").map(each -> new Fields(each, ClusterReader.RESOURCE_KEYS));
        return new NodeGroup(
                count,
                hardware,
                offered.flatMap(each -> each.get("cores"))
                        .map(cores -> Scalars.milliCores(cores, MAX_CORES))
                        .orElse(null),
                offered.flatMap(each -> each.get("memory"))
                        .map(memory -> Scalars.mib(memory, MIN_MIB, hardware.memoryMiB()))
                        .orElse(null),
                group.get("pricePerHour")
                        .map(price -> Scalars.number(price, 0, MAX_PRICE))
                        .orElse(null));
    }

    /** Fit is judged on the most nodes that an autoscaler may add. */
    private static long count(Node node) {
        if (!node.is(Node.Kind.MAPPING)) {
            return Scalars.whole(node, 1, MAX_NODES);
        }
        Fields range = new Fields(node, COUNT_KEYS);
        long least =
                range.get("min").map(min -> Scalars.whole(min, 0, MAX_NODES)).orElse(0L);
        return Scalars.whole(range.require("max"), Math.max(1, least), MAX_NODES);
    }
}
