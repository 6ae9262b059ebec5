package sparkfit.input.platform;

import java.util.List;
import sparkfit.facts.NodeGroup;
import sparkfit.facts.Reserve;
import sparkfit.input.tree.Fields;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.Scalars;
import sparkfit.spark.Key;
import sparkfit.spark.Reading;
import sparkfit.spark.Resources;
import sparkfit.spark.SparkVersion;

/** The executor that a platform gives a job that sizes none: an even share of its smallest node. */
record DefaultExecutor(long cores, long heapMiB) {
    private static final List<String> KEYS = List.of("cores", "perNode", "spare", "overheadFactor");

    /** With {@code wholeNode}, one executor takes the node whatever the platform's usual split. */
    static DefaultExecutor of(Node figures, List<NodeGroup> groups, long stepMiB, boolean wholeNode) {
        Fields split = new Fields(figures, KEYS);
        List<Resources> offers = groups.stream().map(Reserve.NOTHING::offerOf).toList();
        long nodeCores = Math.max(
                1, offers.stream().mapToLong(Resources::milliCores).min().orElseThrow() / 1000);
        long usual = split.get("cores")
                .map(DefaultExecutor::count)
                .orElseGet(() -> nodeCores / count(split.require("perNode")));
        long cores = wholeNode ? nodeCores : Math.max(1, Math.min(nodeCores, usual));
        long memory = offers.stream().mapToLong(Resources::memoryMiB).min().orElseThrow()
                - split.get("spare").map(spare -> Scalars.size(spare).mib()).orElse(0L);
        long share = memory / (nodeCores / cores) / stepMiB * stepMiB;
        long heap = split.get("overheadFactor")
                .map(factor -> Scalars.number(factor, 0, 1))
                .map(factor ->
                        (long) Math.min(share / (1 + factor), share - Key.MIN_OVERHEAD.defaultIn(SparkVersion.DEFAULT)))
                .orElse(share);
        return new DefaultExecutor(cores, Math.max(Reading.SAFE_HEAP_MIB, heap));
    }

    private static long count(Node node) {
        return Scalars.whole(node, 1, Bounds.MAX_CORES);
    }
}
