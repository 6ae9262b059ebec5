package sparkfit.spark;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises keys outside {@link Key} that are misspelt, or that Spark has dropped. */
public final class OtherKeys {
    private static final int MAX_EDITS = 2;
    private static final int MAX_REMEMBERED = 10_000;

    /** Names that people derive from spark-submit's flags, too far from the real key to be found by spelling. */
    private static final Map<String, Key> INVENTED = Map.of(
            "spark.num.executors", Key.INSTANCES,
            "spark.executor.num", Key.INSTANCES,
            "spark.executor.count", Key.INSTANCES,
            "spark.total.executor.cores", Key.CORES_MAX,
            "spark.task.cores", Key.TASK_CPUS,
            "spark.shuffle.partitions", Key.SHUFFLE_PARTITIONS,
            "spark.dynamic.allocation", Key.DYNAMIC,
            "spark.dynamicAllocation", Key.DYNAMIC);

    private static final Pattern STRAY_PART = Pattern.compile("^spark\\.(?:sql|yarn|kubernetes|spark|conf)\\.");
    private static final String EMR_DRIVER_FACTOR = "spark.yarn.driver.memoryOverheadFactor";

    private static final Set<String> STATIC_MEMORY_MODEL = Set.of(
            "spark.memory.useLegacyMode",
            "spark.shuffle.memoryFraction",
            "spark.shuffle.safetyFraction",
            "spark.storage.memoryFraction",
            "spark.storage.safetyFraction",
            "spark.storage.unrollFraction");

    /** A fleet repeats the same few keys, and comparing each with every known one is slow. */
    private static final Map<String, String> INTENDED = new ConcurrentHashMap<>();

    private OtherKeys() {}

    /** The sizing key that an unknown one was meant to be, or null. A vendor's key is never that close to one. */
    public static @Nullable String intended(String name) {
        if (INTENDED.size() > MAX_REMEMBERED) {
            INTENDED.clear();
        }
        String intended = INTENDED.computeIfAbsent(name, OtherKeys::search);
        return intended.isEmpty() ? null : intended;
    }

    /** Whether it is one of the {@link Key}s, or a misspelling of one. */
    public static boolean isSizing(String name) {
        return Key.named(name) != null || intended(name) != null;
    }

    /** What replaced a key that Spark has dropped, or null. */
    public static @Nullable String successor(String name) {
        return STATIC_MEMORY_MODEL.contains(name) ? Key.MEMORY_FRACTION.id() : null;
    }

    private static String search(String name) {
        Key invented = INVENTED.get(name);
        if (invented != null) {
            return invented.id();
        }
        return Spelling.nearest(name, Key.names(), MAX_EDITS)
                .or(() -> Spelling.nearest("spark." + name, Key.names(), 0))
                .or(() -> withoutStrayPart(name))
                .orElse("");
    }

    /** A key such as {@code spark.sql.executor.memory}, whose second part belongs to other keys of Spark. */
    private static Optional<String> withoutStrayPart(String name) {
        return Optional.of(STRAY_PART.matcher(name).replaceFirst("spark."))
                .filter(shorter -> Key.named(shorter) != null && !name.equals(EMR_DRIVER_FACTOR));
    }
}
