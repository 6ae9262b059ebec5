package sparkfit.eventlog;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** The log of one run: a single file, or the files of a rolling log in any order. */
public record EventLog(String name, List<LogPart> parts) {
    private static final Pattern ROLLED = Pattern.compile("events_([0-9]{1,9})_.*");

    public EventLog {
        parts = List.copyOf(parts);
    }

    /** Groups files into logs by name. An appstatus file only marks its folder as a log. Hidden files are skipped. */
    public static List<EventLog> among(List<? extends LogPart> files) {
        Map<String, List<LogPart>> logs = new TreeMap<>();
        for (LogPart file : files) {
            String name = fileName(file.name());
            String folder = file.name().substring(0, file.name().length() - name.length());
            String rolling = folder.length() > 1 ? StringUtils.chop(folder) : file.name();
            if (name.startsWith("appstatus_")) {
                logs.putIfAbsent(rolling, new ArrayList<>());
            } else if (!name.startsWith(".")) {
                String log = LogNames.isDatabricks(name)
                        ? folder + LogNames.DATABRICKS
                        : isRolled(name) ? rolling : file.name();
                logs.computeIfAbsent(log, unused -> new ArrayList<>()).add(file);
            }
        }
        return logs.entrySet().stream()
                .map(log -> new EventLog(log.getKey(), log.getValue()))
                .toList();
    }

    /** Whether it is a rolling log. The names of its files tell that, so none has to be opened. */
    boolean rolls() {
        return parts.size() != 1 || !name.equals(parts.get(0).name());
    }

    /** Whether a file of this name is one of a rolling log's. */
    public static boolean isRolled(String fileName) {
        return ROLLED.matcher(fileName).matches();
    }

    public long size() {
        return parts.stream().mapToLong(LogPart::size).sum();
    }

    /** Whether the History Server has dropped the events of finished jobs. */
    boolean compacted() {
        return parts.stream().anyMatch(EventLog::isCompact);
    }

    /** The parts to read, in order, starting at the last compacted one if there is one. A gap is an error. */
    List<LogPart> inOrder() {
        if (parts.isEmpty()) {
            throw new ProblemException(new Origin(name, 0), "it holds no Spark event log");
        }
        List<LogPart> sorted = new ArrayList<>(parts);
        if (LogNames.isDatabricks(fileName(name))) {
            // The newest file has no date and goes last. A gap shows later, since each file holds its number.
            sorted.sort(Comparator.comparing(
                            (LogPart part) -> !fileName(part.name()).contains("-"))
                    .thenComparing(LogPart::name));
            return sorted;
        }
        sorted.sort(Comparator.comparingInt(EventLog::number).thenComparing(EventLog::isCompact));
        List<LogPart> needed = new ArrayList<>();
        for (LogPart part : sorted) {
            if (isCompact(part)) {
                needed.clear();
            }
            needed.add(part);
        }
        int expected = compacted() ? number(needed.get(0)) : 1;
        for (LogPart part : needed) {
            if (number(part) != expected) {
                throw new ProblemException(
                        new Origin(name, 0),
                        number(part) > expected
                                ? "file events_" + expected + " of this rolling log is missing"
                                : "this rolling log has two files events_" + number(part));
            }
            expected++;
        }
        return needed;
    }

    private static boolean isCompact(LogPart part) {
        return part.name().endsWith(".compact");
    }

    private static int number(LogPart part) {
        Matcher rolled = ROLLED.matcher(fileName(part.name()));
        return rolled.matches() ? Integer.parseInt(rolled.group(1)) : 1;
    }

    static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
