package sparkfit.report;

import static sparkfit.engine.Template.fill;

import java.util.ArrayList;
import java.util.List;
import sparkfit.engine.Advice;
import sparkfit.facts.PartitionRange;
import sparkfit.facts.Shape;
import sparkfit.spark.Container;
import sparkfit.spark.Resources;
import sparkfit.spark.Scheduler;

/** The steps from the nodes to the slots of a shape, for a reader who wants to check them. */
final class Arithmetic {
    private static final int MAX_GROUPS_SHOWN = 3;

    private Arithmetic() {}

    static List<String> lines(Advice advice, Shape shape) {
        Scheduler scheduler = shape.scheduler();
        Container executor = shape.executor();
        List<String> lines = new ArrayList<>();
        lines.add(
                executor.totalMiB() == executor.heapMiB()
                        ? fill(
                                "{} books the {size} heap alone",
                                advice.cluster().clusterManager().title(),
                                executor.heapMiB())
                        : fill(
                                "{} = {size}{}",
                                shape.memoryParts(),
                                executor.totalMiB(),
                                shape.containerMiB() == executor.totalMiB()
                                        ? ""
                                        : fill(", rounded up to {size}", shape.containerMiB())));
        long onNodes = 0;
        for (Scheduler.Pool pool : scheduler.pools()) {
            long perNode = shape.fit().perNode(pool);
            onNodes += pool.nodes() * perNode;
            if (lines.size() <= MAX_GROUPS_SHOWN) {
                lines.add(fill(
                        "a node offers {core} and {size}: {} {} of {core}{}; x {node} = {}",
                        pool.offer().cores(),
                        pool.offer().memoryMiB(),
                        shape.wholeWorkers() ? "with no cores stated it starts" : "room for",
                        perNode,
                        shape.requestedCores(),
                        shape.fit().hasSidecars() ? ", each with its sidecars" : "",
                        pool.nodes(),
                        pool.nodes() * perNode));
            }
        }

        String room = onNodes > shape.room()
                ? fill("{} - {} for {} = {}; ", onNodes, onNodes - shape.room(), limits(shape), shape.room())
                : "";
        PartitionRange partitions = advice.partitions();
        if (shape.fitKnown() || shape.bounded()) {
            lines.add(room
                    + fill(
                            "{executor} x {task} = {slot}",
                            shape.usableSlots() / shape.slotsPerExecutor(),
                            shape.slotsPerExecutor(),
                            shape.usableSlots())
                    + (partitions == null ? "" : fill(", so {} to {} partitions", partitions.min(), partitions.max())));
        }
        return lines;
    }

    /** What keeps a job from all the room that the nodes have. */
    private static String limits(Shape shape) {
        List<String> limits = new ArrayList<>();
        if (shape.driver() != null) {
            limits.add("the driver");
        }
        Resources quota = shape.scheduler().quota();
        if (Math.min(quota.milliCores(), quota.memoryMiB()) < Resources.UNLIMITED) {
            limits.add("the quota");
        }
        if (shape.wholeWorkers() && shape.bounded()) {
            limits.add(shape.countKey());
        }
        return limits.isEmpty() ? "the manager's limits" : String.join(" and ", limits);
    }
}
