package sparkfit.report;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import sparkfit.facts.Cluster;
import sparkfit.facts.Shape;
import sparkfit.spark.Resources;
import sparkfit.spark.Scheduler;

/**
 * How a shape's executors fill one node of the group that takes most of them.
 *
 * @param executors as many as the node holds, or as the job has if that is fewer
 */
record Packing(Shape shape, Resources hardware, Resources offer, long executors) {
    /** The cluster's nodes must be known. */
    static Packing of(Shape shape, Cluster cluster) {
        List<Scheduler.Pool> pools = shape.scheduler().pools();
        Scheduler.Pool pool = Collections.max(
                pools,
                Comparator.comparingLong(each -> each.nodes() * shape.fit().perNode(each)));

        long executors = Math.min(shape.placed(), shape.fit().perNode(pool));
        return new Packing(shape, cluster.groups().get(pools.indexOf(pool)).hardware(), pool.offer(), executors);
    }
}
