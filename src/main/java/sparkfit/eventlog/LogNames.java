package sparkfit.eventlog;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells from the name of a file or folder whether it could be an event log. */
public final class LogNames {
    /** What Databricks calls the newest file of a log. The older ones have a date as well. */
    static final String DATABRICKS = "eventlog";

    private static final Pattern DATABRICKS_FILE = Pattern.compile(DATABRICKS + "((-+[0-9]{2,4}){5}(\\.gz)?)?");
    private static final Pattern LOG_ENDING =
            Pattern.compile("[^.]+(\\.(zstd?|lz4|lzf|snappy|gz|zip))?(\\.inprogress)?");
    private static final Pattern PACKED = Pattern.compile(".*\\.(zstd|lz4|lzf|snappy|inprogress)");
    private static final Pattern SPARKS = Pattern.compile(
            "(app-[0-9]{14}-|application_[0-9]+_|local-[0-9]{10}|spark-[0-9a-f]{32}|spark-application-[0-9]).*");
    private static final Pattern POSSIBLE =
            Pattern.compile("[^.]+|.*event.?log.*|[^.].*\\.(zstd?|lz4|lzf|snappy|gz|zip|inprogress|jsonl)");

    private LogNames() {}

    /** Whether a file of this name, met in a folder, is worth a look. */
    public static boolean mayBeLog(String name) {
        return isSparks(name) || POSSIBLE.matcher(name.toLowerCase(Locale.ROOT)).matches();
    }

    /** Whether a file of this name is a log, whatever it holds. */
    static boolean mustBeLog(String name) {
        return (isSparks(name) && LOG_ENDING.matcher(name).matches())
                || (isDatabricks(name) && !name.equals(DATABRICKS));
    }

    /** Whether a file of this name that cannot be unpacked is more likely a log than another tool's file. */
    static boolean likelyLog(String name) {
        return isSparks(name) || isPacked(name) || name.matches("(?i).*event.?log.*");
    }

    /** Whether the name ends like that of a compressed or unfinished log. */
    static boolean isPacked(String name) {
        return PACKED.matcher(name).matches();
    }

    /** Whether it names one of the files of a Databricks log, all of which are in one folder. */
    public static boolean isDatabricks(String name) {
        return DATABRICKS_FILE.matcher(name).matches();
    }

    public static boolean isRollingFolder(Path folder) {
        return isRolling(String.valueOf(folder.getFileName())) && Files.isDirectory(folder);
    }

    /** Whether a folder of this name is one run's rolling log. */
    public static boolean isRolling(String name) {
        return name.startsWith("eventlog_v2_");
    }

    /** Whether Spark names its logs like this. */
    public static boolean isSparks(String name) {
        return SPARKS.matcher(name).matches();
    }
}
