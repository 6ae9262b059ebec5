package sparkfit.engine;

import sparkfit.facts.Policy;
import sparkfit.spark.Key;
import sparkfit.spark.OtherKeys;

/** The policy's small or large stand-ins for unknown values. Spark accepts each set as a whole. */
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
            case HEAP, DRIVER_HEAP, MASTER_HEAP -> number("heap");
            default ->
                switch (key.syntax()) {
                    case FLAG -> large ? 1 : 0;
                    case DECIMAL -> number("fractionPercent") / 100;
                    case MILLISECONDS -> number("intervalSeconds") * MILLI;
                    case SECONDS -> number("timeoutSeconds") * MILLI;
                    default -> number("otherSize");
                };
        };
    }

    private double number(String name) {
        return policy.number((large ? "standIns.large." : "standIns.small.") + name);
    }
}
