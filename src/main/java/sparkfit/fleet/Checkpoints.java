package sparkfit.fleet;

import org.apache.spark.api.java.JavaRDD;

/**
 * Saves results, so that every later stage sees the same ones even if executors are lost. Computing them again could
 * give others, since logs grow and are renamed while the job runs.
 */
final class Checkpoints {
    private Checkpoints() {}

    static <T> JavaRDD<T> save(JavaRDD<T> items) {
        items.checkpoint();
        // Spark writes the checkpoint after an action. An action on no partitions avoids computing the items twice.
        items.collectPartitions(new int[0]);
        if (!items.isCheckpointed()) {
            throw new IllegalStateException("Spark wrote no checkpoint");
        }
        return items;
    }
}
