package sparkfit.eventlog;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** Finds and reads the logs at a path of the local file system: a log, a rolling folder, a zip or a folder of those. */
public final class LogFiles {
    private static final int MAX_ZIP_ENTRIES = 100_000;
    private static final byte[] ZIP_START = {'P', 'K', 3, 4};

    private record FilePart(String name, long size, Path file) implements LogPart {
        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(file);
        }
    }

    private record ZipPart(String name, ZipFile zip, ZipEntry entry) implements LogPart {
        @Override
        public long size() {
            return entry.getSize();
        }

        @Override
        public InputStream open() throws IOException {
            return zip.getInputStream(entry);
        }
    }

    private LogFiles() {}

    /** Reads the runs at a path that the user gave as a log. Finding none is an error. */
    public static List<RecordedRun> read(Path path, LogReader reader) {
        List<RecordedRun> runs = new ArrayList<>();
        try {
            if (Files.isDirectory(path) && !LogNames.isRollingFolder(path)) {
                for (EventLog log : EventLog.among(files(path))) {
                    runs.addAll(inFolder(log, reader));
                }
            } else if (Files.isDirectory(path)) {
                EventLog.among(files(path)).stream().filter(EventLog::rolls).forEach(log -> runs.add(reader.read(log)));
            } else if (isZip(path)) {
                runs.addAll(inZip(path, path.toString(), reader));
            } else {
                runs.add(reader.read(logAt(path)));
            }
        } catch (IOException failure) {
            throw ProblemException.of(path, failure);
        }
        if (runs.isEmpty()) {
            throw new ProblemException(new Origin(path.toString(), 0), "it holds no Spark event log");
        }
        return runs;
    }

    /** Whether a file or folder is a log, judged by its name and first bytes. A damaged log counts too. */
    public static boolean holdsLog(Path path) {
        return holdsLog(path, LogNames::likelyLog);
    }

    /** Whether a file is a log, in a place where logs are expected. It does not look into archives. */
    public static boolean holdsLog(LogPart file) {
        return holdsLog(file, LogNames::mayBeLog);
    }

    private static boolean holdsLog(LogPart file, Predicate<String> suspect) {
        String name = EventLog.fileName(file.name());
        try {
            return LogNames.mustBeLog(name)
                    || (file.size() == 0 ? LogNames.isPacked(name) : LogReader.startsLikeLog(file));
        } catch (IOException unreadable) {
            return suspect.test(name);
        }
    }

    /** A file that cannot be looked into counts as a log if its name is {@code suspect}. */
    private static boolean holdsLog(Path path, Predicate<String> suspect) {
        String name = String.valueOf(path.getFileName());
        try {
            if (!Files.isRegularFile(path)) {
                return LogNames.isRollingFolder(path);
            }
            if (!isZip(path)) {
                return holdsLog(part(path), suspect);
            }
            try (ZipFile zip = new ZipFile(path.toFile())) {
                return !logsOf(zip, path.toString(), suspect).isEmpty();
            }
        } catch (IOException unreadable) {
            return suspect.test(name);
        }
    }

    /** The bytes that reading this path will report as progress; 0 where that is not known beforehand. */
    public static long size(Path path) {
        try {
            return files(path).stream().mapToLong(LogPart::size).sum();
        } catch (IOException unreadable) {
            return 0;
        }
    }

    /** The runs in an archive, whose logs are named as if {@code name} were their folder. */
    public static List<RecordedRun> inZip(Path file, String name, LogReader reader) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            Allowance allowance = new Allowance(Files.size(file));
            return logsOf(zip, name, LogNames::mayBeLog).stream()
                    .map(log -> reader.read(log, allowance))
                    .toList();
        } catch (ZipException damaged) {
            throw new IOException("not a whole zip archive", damaged);
        }
    }

    private static List<EventLog> logsOf(ZipFile zip, String name, Predicate<String> suspect) throws IOException {
        if (zip.size() > MAX_ZIP_ENTRIES) {
            throw new IOException("the archive has over " + MAX_ZIP_ENTRIES + " files");
        }
        List<ZipPart> entries = zip.stream()
                .filter(entry -> !entry.isDirectory())
                .map(entry -> new ZipPart(name + "/" + entry.getName(), zip, entry))
                .toList();
        return EventLog.among(entries).stream()
                .filter(log -> log.rolls() || holdsLog(log.parts().get(0), suspect))
                .toList();
    }

    private static List<RecordedRun> inFolder(EventLog log, LogReader reader) {
        if (log.rolls()) {
            return List.of(reader.read(log));
        }
        Path file = Path.of(log.name());
        return holdsLog(file, LogNames::mayBeLog) ? read(file, reader) : List.of();
    }

    /** The log in this file. For a file of a Databricks log, it includes the other files in the folder. */
    private static EventLog logAt(Path file) throws IOException {
        if (!LogNames.isDatabricks(String.valueOf(file.getFileName()))) {
            return new EventLog(file.toString(), List.of(part(file)));
        }
        List<FilePart> parts = new ArrayList<>();
        try (DirectoryStream<Path> beside = Files.newDirectoryStream(
                file.resolveSibling(""), other -> LogNames.isDatabricks(String.valueOf(other.getFileName())))) {
            for (Path other : beside) {
                parts.add(part(other));
            }
        }
        return EventLog.among(parts).get(0);
    }

    private static List<FilePart> files(Path root) throws IOException {
        List<FilePart> parts = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                parts.add(part(file));
            }
        } catch (UncheckedIOException failure) {
            throw failure.getCause() instanceof FileSystemLoopException loop
                    ? new IOException("the link " + loop.getFile() + " leads to a folder above it", loop)
                    : failure.getCause();
        }
        return parts;
    }

    private static FilePart part(Path file) throws IOException {
        return new FilePart(file.toString().replace(File.separatorChar, '/'), Files.size(file), file);
    }

    private static boolean isZip(Path file) throws IOException {
        if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
            throw new IOException("not a regular file; save the log to one first");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(ZIP_START.length), ZIP_START);
        }
    }
}
