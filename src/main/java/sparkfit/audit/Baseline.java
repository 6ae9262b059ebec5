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

    /** The entries of the file that this one replaces, until the audit comes upon their subject. */
    private final Map<Heading, List<Fingerprint>> inherited = new HashMap<>();

    private Baseline(Path file, Map<Heading, List<Fingerprint>> entries) {
        folder = file.toAbsolutePath().normalize().resolveSibling("");
        this.entries = entries;
    }

    static Baseline none() {
        return new Baseline(Path.of("none"), Map.of());
    }

    public static Baseline read(Path file) {
        return new Baseline(file, BaselineJson.read(file));
    }

    /** One to record an audit in and save as this file. What the file accepts of jobs outside that audit stays. */
    public static Baseline replacing(Path file) {
        Baseline baseline = new Baseline(file, new HashMap<>());
        try {
            baseline.inherited.putAll(Files.isRegularFile(file) ? BaselineJson.read(file) : Map.of());
        } catch (ProblemException damaged) {
            // Writing it again is the cure.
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

    Checklist checklist(AuditedItem subject) {
        return new Checklist(
                subject, entries.isEmpty() ? List.of() : entries.getOrDefault(heading(subject), List.of()));
    }

    /** Where runs are reported one by one, a job comes up several times, and needs only what covers each run. */
    void add(Checklist audited) {
        if (audited.found().isEmpty() && inherited.isEmpty()) {
            return;
        }
        Heading heading = heading(audited.subject());
        inherited.remove(heading);
        List<Fingerprint> recorded = entries.computeIfAbsent(heading, absent -> new ArrayList<>(0));
        Checklist soFar = new Checklist(audited.subject(), recorded);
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

    private Heading heading(AuditedItem subject) {
        if (subject instanceof AuditedItem.Runs runs) {
            return new Heading(true, runs.job());
        }
        Path file = ((AuditedItem.File) subject).path().toAbsolutePath().normalize();
        return new Heading(false, folder.relativize(file).toString().replace(File.separatorChar, '/'));
    }
}
