package sparkfit.eventlog;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** What the name of a file or folder says about its being an event log. */
public final class LogNames {
    private static final Pattern SPARKS = Pattern.compile(
            "(app-[0-9]{14}-|application_[0-9]+_|local-[0-9]{10}|spark-[0-9a-f]{32}|spark-application-[0-9]).*");
    private static final Pattern POSSIBLE =
            Pattern.compile("[^.]+|.*event.?log.*|[^.].*\\.(zstd?|lz4|lzf|snappy|gz|zip|inprogress|jsonl)");

    private LogNames() {}

    /** Whether a file of this name, met in a folder, is worth a look. */
    public static boolean mayBeLog(String name) {
        return isSparks(name) || POSSIBLE.matcher(name.toLowerCase(Locale.ROOT)).matches();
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
