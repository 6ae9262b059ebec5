package sparkfit.spark;

import org.jspecify.annotations.Nullable;

/** Why Spark silently ignores a key. Each answer is a clause for a message, or null if the key has an effect. */
public final class Ignored {
    private Ignored() {}

    /** Why this release, manager or deploy mode ignores the key. */
    public static @Nullable String by(Deployment deployment, Key key) {
        Manager manager = deployment.manager();
        if (!key.knownTo(deployment.version())) {
            return "it came with Spark " + key.since() + ", and this is " + deployment.version();
        }
        return switch (key) {
            case CORES_MAX -> unless(manager.handsOutCores(), "only standalone and Mesos read it");
            case MESOS_OVERHEAD -> unless(manager == Manager.MESOS, "only Mesos reads it");
            case POD_OVERHEAD_FACTOR, CPU_REQUEST, CPU_LIMIT ->
                unless(manager == Manager.KUBERNETES, "only Kubernetes reads it");
            case DRIVER_CPU_REQUEST, DRIVER_CPU_LIMIT ->
                unless(
                        manager == Manager.KUBERNETES && deployment.clusterMode(),
                        "only Kubernetes' cluster mode reads it");
            case MASTER_CORES, MASTER_HEAP, MASTER_OVERHEAD ->
                unless(manager == Manager.YARN && !deployment.clusterMode(), "only YARN's client mode reads it");
            case OVERHEAD, OLD_OVERHEAD, MIN_OVERHEAD ->
                unless(!manager.handsOutCores(), "only YARN and Kubernetes read it");
            case OVERHEAD_FACTOR -> unless(manager != Manager.STANDALONE, "standalone books the heap only");
            case DRIVER_OVERHEAD, OLD_DRIVER_OVERHEAD, DRIVER_OVERHEAD_FACTOR, DRIVER_MIN_OVERHEAD ->
                unless(deployment.clusterMode() && manager != Manager.STANDALONE, "this driver runs in no container");
            default -> null;
        };
    }

    /** Why the job's other settings make Spark ignore the key. */
    public static @Nullable String beside(Settings settings, Key key) {
        Deployment deployment = settings.deployment();
        boolean dynamic = settings.flag(Key.DYNAMIC);
        return switch (key) {
            case INSTANCES ->
                unless(dynamic || !deployment.manager().handsOutCores(), "the count here is spark.cores.max");
            case MIN_EXECUTORS, INITIAL_EXECUTORS, MAX_EXECUTORS, ALLOCATION_RATIO, IDLE_TIMEOUT ->
                unless(dynamic, "dynamic allocation is off");

            case OLD_OVERHEAD, OLD_DRIVER_OVERHEAD, OLD_OFF_HEAP ->
                unless(!settings.supersedes(key), "the key that took its place is set");
            case SHUFFLE_TRACKING ->
                dynamic
                        ? unless(
                                !settings.flag(Key.SHUFFLE_SERVICE)
                                        || deployment.version().atLeast(4, 0),
                                "the shuffle service keeps the files")
                        : "dynamic allocation is off";
            case DECOMMISSION_SHUFFLE ->
                unless(
                        settings.flag(Key.DECOMMISSION_STORAGE)
                                || (dynamic
                                        && settings.flag(Key.DECOMMISSION)
                                        && !settings.flag(Key.SHUFFLE_SERVICE)
                                        && !settings.flag(Key.SHUFFLE_TRACKING)),
                        "spark.storage.decommission.enabled is off");
            case POD_OVERHEAD_FACTOR ->
                unless(
                        deployment.clusterMode() || !settings.states(Key.OVERHEAD_FACTOR),
                        "spark.executor.memoryOverheadFactor is set");
            case OFF_HEAP_SIZE -> unless(settings.flag(Key.OFF_HEAP), "spark.memory.offHeap.enabled is off");
            case PYSPARK_MEMORY -> unless(deployment.language() == Deployment.Language.PYTHON, "this is no Python job");
            case OVERHEAD_FACTOR, MIN_OVERHEAD ->
                unless(!settings.states(Key.OVERHEAD), "spark.executor.memoryOverhead is set");
            case DRIVER_OVERHEAD_FACTOR, DRIVER_MIN_OVERHEAD ->
                unless(!settings.states(Key.DRIVER_OVERHEAD), "spark.driver.memoryOverhead is set");
            case INITIAL_PARTITIONS -> unless(Shuffle.coalesces(settings), "adaptive coalescing is off");
            default -> null;
        };
    }

    /** Whether Spark parses an ignored key all the same, so that a bad value still stops the job. */
    public static boolean stillParsed(Key key) {
        return switch (key) {
            case INSTANCES,
                    PYSPARK_MEMORY,
                    MIN_OVERHEAD,
                    DRIVER_MIN_OVERHEAD,
                    OFF_HEAP_SIZE,
                    INITIAL_PARTITIONS,
                    OVERHEAD_FACTOR,
                    DRIVER_OVERHEAD_FACTOR -> true;
            default -> false;
        };
    }

    /** Whether Spark parses the key even under a manager that has no use for it. */
    public static boolean parsedEverywhere(Settings settings, Key key) {
        return key == Key.CORES_MAX || key == Key.OVERHEAD || (key == Key.OLD_OVERHEAD && !settings.supersedes(key));
    }

    private static @Nullable String unless(boolean read, String reason) {
        return read ? null : reason;
    }
}
