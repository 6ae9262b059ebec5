package sparkfit.eventlog;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** The log of one run: a single file, or the files of a rolling folder in any order. */
public record EventLog(String name, List<LogPart> parts) {
    private static final Pattern ROLLED = Pattern.compile("events_([0-9]{1,9})_.*");

    public EventLog {
        parts = List.copyOf(parts);
    }

    /** Sorts files into logs, by their names alone. Markers and checksums are left out. */
    public static List<EventLog> among(List<? extends LogPart> files) {
        Map<String, List<LogPart>> logs = new TreeMap<>();
        for (LogPart file : files) {
            String name = fileName(file);
            if (!name.startsWith(".") && !name.startsWith("appstatus_")) {
                int folderEnd = file.name().lastIndexOf('/');
                String log = isRolled(name) && folderEnd > 0 ? file.name().substring(0, folderEnd) : file.name();
                logs.computeIfAbsent(log, unused -> new ArrayList<>()).add(file);
            }
        }
        return logs.entrySet().stream()
                .map(log -> new EventLog(log.getKey(), log.getValue()))
                .toList();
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

    /** The parts to read: from the last compacted one, else from the first, with none missing. */
    List<LogPart> inOrder() {
        List<LogPart> sorted = new ArrayList<>(parts);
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
        Matcher rolled = ROLLED.matcher(fileName(part));
        return rolled.matches() ? Integer.parseInt(rolled.group(1)) : 1;
    }

    private static String fileName(LogPart part) {
        return part.name().substring(part.name().lastIndexOf('/') + 1);
    }
}
