package sparkfit.report;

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
        Scheduler scheduler = shape.scheduler();
        List<Scheduler.Pool> pools = scheduler.pools();
        int fullest = 0;
        for (int index = 1; index < pools.size(); index++) {
            if (held(shape, pools.get(index)) > held(shape, pools.get(fullest))) {
                fullest = index;
            }
        }
        Scheduler.Pool pool = pools.get(fullest);
        long executors = Math.min(shape.placed(), shape.fit().perNode(pool));
        return new Packing(shape, cluster.groups().get(fullest).hardware(), pool.offer(), executors);
    }

    private static long held(Shape shape, Scheduler.Pool pool) {
        return pool.nodes() * shape.fit().perNode(pool);
    }
}
