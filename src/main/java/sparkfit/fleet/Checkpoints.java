package sparkfit.fleet;

import org.apache.spark.api.java.JavaRDD;

/**
 * Logs grow and are renamed while the job runs, so a task that is run again may see other files. What is saved to the
 * store once is the same for every later stage, whichever executors are lost.
 */
final class Checkpoints {
    private Checkpoints() {}

    static <T> JavaRDD<T> save(JavaRDD<T> items) {
        items.checkpoint();
        // Spark writes a checkpoint after the next action. One over no partitions spares computing them twice.
        items.collectPartitions(new int[0]);
        if (!items.isCheckpointed()) {
            throw new IllegalStateException("Spark wrote no checkpoint");
        }
        return items;
    }
}
