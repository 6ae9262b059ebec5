package sparkfit.conformance.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Ways that people write each sizing key. Which of them are valid is for Spark to say. */
final class Spellings {
    private static final List<String> HEAPS = List.of(
            "2G",
            "2gb",
            "3GB",
            "2048M",
            "1536mb",
            "2097152k",
            "2147483648b",
            " 2g ",
            "450m",
            "400m",
            "1.5g",
            "4Gi",
            "4GiB",
            "4 g",
            "4096",
            "8",
            "2147483648",
            "0",
            "0g",
            "-2g",
            "+2g",
            "lots",
            "\"2g\"");
    private static final List<String> SIZES = List.of(
            "1G", "1gb", "600M", "600", "614400k", "600k", " 1g", "0", "0.5g", "1Gi", "1 g", "-1", "-1g", "10%", "1e3");
    private static final List<String> COUNTS =
            List.of("1", "2", "02", "+2", " 3 ", "0", "-1", "2.0", "2.5", "1e1", "two", "1_000", "3000000000", "2,");
    private static final List<String> FRACTIONS =
            List.of("0.25", ".5", "1", "1.0", "1.5", "2e-1", "0.3f", "0.3d", "+0.2", "0", "-0.1", "20%", "0,2");
    private static final List<String> FLAGS = List.of("true", "TRUE", "False", " true ", "yes", "1", "0", "on", "t");
    private static final List<String> CPUS =
            List.of("1", "2", "0.5", "1500m", "1e0", "100m", "0", "-1", "two", "1 core");
    private static final List<String> DURATIONS = List.of(
            "5s", "30s", "60", "90S", "2min", "10m", "1h", "20000ms", "600", "0", "-1", "1.5m", "2 min", "60sec");
    private static final List<String> JAVA_OPTIONS = List.of(
            "-XX:+UseG1GC",
            "-Xms512m",
            "-Xms3g",
            "-Xmx2g",
            "-verbose:gc -Xmx2g",
            "-Dspark.x=1",
            "-Dlimit=Xmx",
            "-Xss4m");

    private record Key(String name, List<String> spellings) {}

    private static final List<Key> KEYS = new ArrayList<>();

    static {
        add(HEAPS, "executor.memory", "driver.memory");
        add(SIZES, "executor.memoryOverhead", "yarn.executor.memoryOverhead", "executor.minMemoryOverhead");
        add(SIZES, "driver.memoryOverhead", "yarn.driver.memoryOverhead", "driver.minMemoryOverhead");
        add(SIZES, "executor.pyspark.memory", "memory.offHeap.size", "driver.maxResultSize");
        add(SIZES, "yarn.am.memory", "yarn.am.memoryOverhead", "sql.adaptive.advisoryPartitionSizeInBytes");
        add(SIZES, "sql.files.maxPartitionBytes", "sql.autoBroadcastJoinThreshold");
        add(COUNTS, "executor.instances", "executor.cores", "cores.max", "task.cpus", "driver.cores", "yarn.am.cores");
        add(COUNTS, "dynamicAllocation.minExecutors", "dynamicAllocation.initialExecutors");
        add(COUNTS, "dynamicAllocation.maxExecutors", "sql.shuffle.partitions", "default.parallelism");
        add(COUNTS, "sql.adaptive.coalescePartitions.initialPartitionNum", "mesos.executor.memoryOverhead");
        add(FRACTIONS, "executor.memoryOverheadFactor", "driver.memoryOverheadFactor", "memory.fraction");
        add(FRACTIONS, "kubernetes.memoryOverheadFactor", "memory.storageFraction");
        add(FRACTIONS, "dynamicAllocation.executorAllocationRatio");
        add(FLAGS, "memory.offHeap.enabled", "unsafe.offHeap", "dynamicAllocation.enabled", "shuffle.service.enabled");
        add(FLAGS, "dynamicAllocation.shuffleTracking.enabled", "decommission.enabled", "sql.adaptive.enabled");
        add(FLAGS, "storage.decommission.shuffleBlocks.enabled", "sql.adaptive.coalescePartitions.enabled");
        add(CPUS, "kubernetes.executor.request.cores", "kubernetes.executor.limit.cores");
        add(CPUS, "kubernetes.driver.request.cores", "kubernetes.driver.limit.cores");
        add(DURATIONS, "executor.heartbeatInterval", "network.timeout", "dynamicAllocation.executorIdleTimeout");
        add(JAVA_OPTIONS, "executor.extraJavaOptions", "driver.extraJavaOptions");
        add(JAVA_OPTIONS, "executor.defaultJavaOptions", "driver.defaultJavaOptions");
    }

    private Spellings() {}

    /** Writes one key in an odd way: as often one that the job has as any other. */
    static void respell(Dice dice, Map<String, String> conf) {
        List<Key> stated =
                KEYS.stream().filter(key -> conf.containsKey(key.name())).toList();
        Key key = dice.pick(stated.isEmpty() || dice.chance(50) ? KEYS : stated);
        conf.put(key.name(), dice.pick(key.spellings()));
    }

    /** Every key in every spelling. */
    static List<Map.Entry<String, String>> all() {
        return KEYS.stream()
                .flatMap(key -> key.spellings().stream().map(value -> Map.entry(key.name(), value)))
                .toList();
    }

    private static void add(List<String> spellings, String... names) {
        for (String name : names) {
            KEYS.add(new Key("spark." + name, spellings));
        }
    }
}
