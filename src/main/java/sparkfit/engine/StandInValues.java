package sparkfit.engine;

import sparkfit.facts.Policy;
import sparkfit.spark.Key;
import sparkfit.spark.OtherKeys;

/**
 * The values that the policy puts in the place of unknown ones, spelt so that Spark accepts them together. */
record StandInValues(Policy policy, boolean large) {
    private static final double MILLI = 1000;

    String of(String name) {
        String meant = Key.named(name) == null ? OtherKeys.intended(name) : name;
        Key key = meant == null ? null : Key.named(meant);
        return key == null ? Key.INSTANCES.write(number("executors")) : key.write(valueOf(key));
    }

    private double valueOf(Key key) {
        return switch (key) {
            case CORES, DRIVER_CORES, MASTER_CORES -> number("cores");
            case TASK_CPUS -> number("taskCpus");
            case CPU_REQUEST, DRIVER_CPU_REQUEST -> number("milliCpuRequest");
            case CPU_LIMIT, DRIVER_CPU_LIMIT -> number("cpuLimit") * MILLI;
            case INSTANCES, MIN_EXECUTORS, INITIAL_EXECUTORS -> number("executors");
            case MAX_EXECUTORS, CORES_MAX -> number("ceiling");
            case SHUFFLE_PARTITIONS, PARALLELISM, INITIAL_PARTITIONS -> number("partitions");
            case HEARTBEAT_INTERVAL, TIMEOUT_INTERVAL -> number("intervalSeconds") * MILLI;
            case NETWORK_TIMEOUT, IDLE_TIMEOUT -> number("timeoutSeconds") * MILLI;
            case HEAP, DRIVER_HEAP, MASTER_HEAP -> number("heap");
            case OVERHEAD_FACTOR,
                    EMR_OVERHEAD_FACTOR,
                    POD_OVERHEAD_FACTOR,
                    DRIVER_OVERHEAD_FACTOR,
                    MEMORY_FRACTION,
                    STORAGE_FRACTION,
                    ALLOCATION_RATIO -> number("fractionPercent") / 100;
            case OFF_HEAP,
                    OLD_OFF_HEAP,
                    DYNAMIC,
                    SHUFFLE_TRACKING,
                    SHUFFLE_SERVICE,
                    DECOMMISSION,
                    DECOMMISSION_STORAGE,
                    DECOMMISSION_SHUFFLE,
                    ADAPTIVE,
                    COALESCE -> large ? 1 : 0;
            case OVERHEAD,
                    OLD_OVERHEAD,
                    MESOS_OVERHEAD,
                    MIN_OVERHEAD,
                    PYSPARK_MEMORY,
                    OFF_HEAP_SIZE,
                    DRIVER_OVERHEAD,
                    OLD_DRIVER_OVERHEAD,
                    DRIVER_MIN_OVERHEAD,
                    MASTER_OVERHEAD,
                    MAX_RESULT_SIZE,
                    ADVISORY_PARTITION_SIZE,
                    MAX_PARTITION_BYTES,
                    BROADCAST_THRESHOLD -> number("otherSize");
        };
    }

    private double number(String name) {
        return policy.number((large ? "standIns.large." : "standIns.small.") + name);
    }
}
