package sparkfit.promises;

import java.util.List;

/** Spark's names, spelt here a second time so that a slip in the product shows. */
final class Keys {
    static final String CORES = "spark.executor.cores";
    static final String HEAP = "spark.executor.memory";
    static final String OVERHEAD = "spark.executor.memoryOverhead";
    static final String OLD_OVERHEAD = "spark.yarn.executor.memoryOverhead";
    static final String MESOS_OVERHEAD = "spark.mesos.executor.memoryOverhead";
    static final String FACTOR = "spark.executor.memoryOverheadFactor";
    static final String POD_FACTOR = "spark.kubernetes.memoryOverheadFactor";
    static final String MIN_OVERHEAD = "spark.executor.minMemoryOverhead";
    static final String INSTANCES = "spark.executor.instances";
    static final String CORES_MAX = "spark.cores.max";
    static final String TASK_CPUS = "spark.task.cpus";
    static final String OFF_HEAP = "spark.memory.offHeap.enabled";
    static final String OFF_HEAP_SIZE = "spark.memory.offHeap.size";
    static final String PYSPARK = "spark.executor.pyspark.memory";
    static final String CPU_REQUEST = "spark.kubernetes.executor.request.cores";
    static final String CPU_LIMIT = "spark.kubernetes.executor.limit.cores";
    static final String JAVA_OPTIONS = "spark.executor.extraJavaOptions";
    static final String GPUS = "spark.executor.resource.gpu.amount";
    static final String DRIVER_HEAP = "spark.driver.memory";
    static final String DRIVER_CORES = "spark.driver.cores";
    static final String DRIVER_CPU_REQUEST = "spark.kubernetes.driver.request.cores";
    static final String DRIVER_OVERHEAD = "spark.driver.memoryOverhead";
    static final String DYNAMIC = "spark.dynamicAllocation.enabled";
    static final String MIN = "spark.dynamicAllocation.minExecutors";
    static final String INITIAL = "spark.dynamicAllocation.initialExecutors";
    static final String MAX = "spark.dynamicAllocation.maxExecutors";
    static final String TRACKING = "spark.dynamicAllocation.shuffleTracking.enabled";
    static final String SERVICE = "spark.shuffle.service.enabled";
    static final String PARTITIONS = "spark.sql.shuffle.partitions";
    static final String FRACTION = "spark.memory.fraction";

    static final List<String> COUNTS = List.of(INSTANCES, CORES_MAX, MIN, INITIAL, MAX);
    static final List<String> OVERHEADS =
            List.of(OVERHEAD, OLD_OVERHEAD, MESOS_OVERHEAD, FACTOR, POD_FACTOR, MIN_OVERHEAD);
    static final List<String> SLIPS =
            List.of("spark.executor.memoryoverhead", "spark.executors.cores", "spark.num.executors");

    private Keys() {}
}
