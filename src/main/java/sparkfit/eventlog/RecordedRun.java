package sparkfit.eventlog;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Job;
import sparkfit.facts.Metrics;
import sparkfit.input.text.FreeText;
import sparkfit.spark.Key;
import sparkfit.spark.Manager;
import sparkfit.spark.Size;
import sparkfit.spark.SparkVersion;

/**
 * All that is kept of one log.
 *
 * @param id the application's id and attempt
 * @param started in milliseconds since 1970; 0 where the log does not say
 * @param executorCores those that its executors had, whatever the settings say; 0 if it had none
 * @param heldSlotMs the time that its task slots were held, busy or not, added up
 * @param caveats what the log lacks, as phrases
 */
public record RecordedRun(
        String log,
        String name,
        String id,
        long started,
        @Nullable SparkVersion version,
        RunSettings settings,
        int executorCores,
        long heldSlotMs,
        boolean streaming,
        Metrics metrics,
        List<String> caveats) {
    private static final int MAX_NAME_LENGTH = 200;
    private static final Pattern GENERIC_NAME = Pattern.compile(
            "(?i)spark shell|pyspark-?shell|databricks shell|sparkr|sparklyr|zeppelin|sparksql::.*|livy-session-.*");
    private static final Pattern STAMP = Pattern.compile("(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"
            + "|[0-9]{4}[-_/.]?[01][0-9][-_/.]?[0-3][0-9]([T _-]?[0-9]{2}([-_:]?[0-9]{2}){0,2})?(?![0-9])|[0-9]{10,}");

    public RecordedRun {
        caveats = List.copyOf(caveats);
    }

    /** The same for two copies of one log. */
    public String identity() {
        return started == 0 ? log : id + started;
    }

    /** The same for runs of one job: its name without dates and ids, and where it ran. Each shell is its own job. */
    public String jobKey() {
        String job = STAMP.matcher(name).replaceAll("#");
        Manager manager = settings.manager();
        boolean anonymous = GENERIC_NAME.matcher(name).matches() || job.equals("#");
        return (anonymous ? name + " " + id : job) + (manager == null ? "" : " on " + manager.id());
    }

    /** Its settings, with the cores that its executors got where none were asked for. A local driver is its own executor. */
    Map<String, String> confAsRun() {
        Map<String, String> conf = new TreeMap<>(settings.conf());
        if (settings.local()) {
            conf.remove(Key.CORES.id());
            conf.put(Key.HEAP.id(), conf.getOrDefault(Key.DRIVER_HEAP.id(), Size.format((long)
                    Key.DRIVER_HEAP.defaultIn(SparkVersion.DEFAULT))));
        }
        if (executorCores > 0) {
            conf.putIfAbsent(Key.CORES.id(), Integer.toString(executorCores));
        }
        return conf;
    }

    boolean isOf(Job job) {
        return STAMP.matcher(name)
                .replaceAll("#")
                .equalsIgnoreCase(STAMP.matcher(job.name()).replaceAll("#"));
    }

    /** A name is free text, so one that looks like a secret's assignment or address gives way to the file's. */
    static String shownName(String name, EventLog log) {
        String shown = name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH));
        return FreeText.nameOr(shown, log.name().substring(log.name().lastIndexOf('/') + 1));
    }
}
