package sparkfit.audit;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sparkfit.audit.BaselineJson.Heading;
import sparkfit.facts.ProblemException;

/**
 * The findings and problems that a team has accepted. Paths start from the baseline's own folder, so it holds in any
 * checkout and from any current folder.
 */
public final class Baseline {
    private final Path folder;
    private final Map<Heading, List<Fingerprint>> entries;

    /** The entries of the old baseline file. Each is dropped when the audit reaches its file or job. */
    private final Map<Heading, List<Fingerprint>> inherited = new HashMap<>();

    private Baseline(Path file, Map<Heading, List<Fingerprint>> entries) {
        folder = file.toAbsolutePath().normalize().resolveSibling("");
        this.entries = entries;
    }

    public static Baseline none() {
        return new Baseline(Path.of("none"), Map.of());
    }

    public static Baseline read(Path file) {
        return new Baseline(file, BaselineJson.read(file));
    }

    /** A baseline to record an audit in. It keeps the file's entries for jobs outside that audit. */
    public static Baseline replacing(Path file) {
        Baseline baseline = new Baseline(file, new HashMap<>());
        try {
            baseline.inherited.putAll(Files.isRegularFile(file) ? BaselineJson.read(file) : Map.of());
        } catch (ProblemException damaged) {
            // A damaged baseline is replaced as a whole.
        }
        return baseline;
    }

    /** The findings and problems that it accepts. */
    public long size() {
        return all().values().stream().mapToLong(List::size).sum();
    }

    public void writeTo(OutputStream out) throws IOException {
        BaselineJson.write(all(), out);
    }

    Checklist checklist(AuditedItem item) {
        return new Checklist(item, entries.isEmpty() ? List.of() : entries.getOrDefault(heading(item), List.of()));
    }

    /** With {@code --each-run} a job comes up once for each run. An entry that covers several runs is recorded once. */
    void add(Checklist audited) {
        if (audited.found().isEmpty() && inherited.isEmpty()) {
            return;
        }
        Heading heading = heading(audited.item());
        inherited.remove(heading);
        List<Fingerprint> recorded = entries.computeIfAbsent(heading, absent -> new ArrayList<>(0));
        Checklist soFar = new Checklist(audited.item(), recorded);
        audited.found().stream().filter(found -> !soFar.accepts(found)).forEach(recorded::add);
    }

    private Map<Heading, List<Fingerprint>> all() {
        Map<Heading, List<Fingerprint>> all = new HashMap<>(inherited);
        all.keySet().removeIf(heading -> !heading.ofRuns() && isGone(heading.name()));
        all.putAll(entries);
        return all;
    }

    private boolean isGone(String file) {
        try {
            return Files.notExists(folder.resolve(file));
        } catch (InvalidPathException cannotTell) {
            return false;
        }
    }

    private Heading heading(AuditedItem item) {
        if (item instanceof AuditedItem.Runs runs) {
            return new Heading(true, runs.job());
        }
        Path file = ((AuditedItem.File) item).path().toAbsolutePath().normalize();
        return new Heading(false, folder.relativize(file).toString().replace(File.separatorChar, '/'));
    }
}
