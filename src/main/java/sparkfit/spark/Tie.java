package sparkfit.spark;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A kind of setting whose value was chosen for the executors' size or count. */
public enum Tie {
    /** The most memory that an executor's pod may use. */
    MEMORY_LIMIT(Pattern.quote(Tie.EXECUTOR_MEMORY_LIMIT)),
    /** The executors below which an operator stops the job or calls it unhealthy. */
    LEAST_EXECUTORS(Pattern.quote(Tie.INITIAL_BOUND) + "|" + Pattern.quote(Tie.LOWER_BOUND)),
    /** The executors that an operator expects at most. */
    MOST_EXECUTORS(Pattern.quote(Tie.UPPER_BOUND)),
    /** The size of a volume that each executor has to itself. */
    VOLUME("spark\\.kubernetes\\.executor\\.volumes\\.(emptyDir|persistentVolumeClaim)\\.[^.]+\\.options\\.sizeLimit"),
    /** The threads of a native library in each task. */
    THREADS("spark\\.executorEnv\\.((OMP|MKL|OPENBLAS|NUMEXPR|NUMBA|RAYON)_NUM|POLARS_MAX|NUMEXPR_MAX)_THREADS"),
    /** Options for the executors' JVM, some of which fix its memory or threads. */
    JAVA_OPTIONS(
            "spark\\.executor\\.(extra|default)JavaOptions|spark\\.executorEnv\\.(JAVA_TOOL|JDK_JAVA|_JAVA)_OPTIONS"),

    /** With no retries, two executors on one host cannot both open a fixed port. */
    PORT_RETRIES("spark\\.port\\.maxRetries"),

    /** The bounds of Spark Streaming's own dynamic allocation. */
    STREAMING_EXECUTORS("spark\\.streaming\\.dynamicAllocation\\.(min|max)Executors"),
    /** What a plugin takes of each executor's memory. */
    PLUGIN_MEMORY(
            "spark\\.rapids\\.memory\\.(pinnedPool\\.size|host\\.spillStorageSize)|spark\\.comet\\.memoryOverhead");

    // An operator's own fields travel among a job's settings under these names.
    public static final String EXECUTOR_MEMORY_LIMIT = "executor.memoryLimit";
    public static final String DRIVER_MEMORY_LIMIT = "driver.memoryLimit";
    public static final String INITIAL_BOUND = "instanceConfig.initExecutors";
    public static final String LOWER_BOUND = "instanceConfig.minExecutors";
    public static final String UPPER_BOUND = "instanceConfig.maxExecutors";

    private final Pattern keys;

    Tie(String keys) {
        this.keys = Pattern.compile(keys);
    }

    /** The kind that the key is of, or null. */
    public static @Nullable Tie of(String key) {
        for (Tie tie : values()) {
            if (tie.keys.matcher(key).matches()) {
                return tie;
            }
        }
        return null;
    }
}
