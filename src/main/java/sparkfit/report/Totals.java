package sparkfit.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sparkfit.engine.Advice;
import sparkfit.engine.Finding;
import sparkfit.facts.Severity;

/** What an audit adds up as it goes. Findings and problems that a baseline accepts count only as accepted. */
public final class Totals {
    /** How many findings a rule made at one severity. */
    public record RuleCount(String rule, Severity severity, long findings) {}

    private final Map<String, long[]> byRule = new HashMap<>();
    private final long[] jobsByWorst = new long[Severity.values().length];
    private final List<Problem> problems = new ArrayList<>();
    private final List<Problem> notRead = new ArrayList<>();
    private final List<Problem> unmatchedPaths = new ArrayList<>();
    private boolean foundNothing;
    private long jobs;
    private long fitChecked;
    private long filesWithSizing;
    private long filesRead;
    private long unmeasured;
    private long passedOver;
    private long accepted;
    private Usage freed = Usage.NONE;
    private Usage added = Usage.NONE;

    /** What is counted of a job. Its findings come worst first. */
    public record Counted(List<Finding> findings, Optional<Usage> change, boolean fitChecked) {
        public static Counted of(Advice advice) {
            return new Counted(
                    advice.findings(), Usage.changeOf(advice), advice.now().placed() != null);
        }
    }

    public void addJob(Counted job) {
        List<Finding> findings = job.findings();
        Optional<Usage> change = job.change();
        jobs++;
        fitChecked += job.fitChecked() ? 1 : 0;
        if (!findings.isEmpty()) {
            jobsByWorst[slot(findings.get(0).severity())]++;
        }
        for (Finding finding : findings) {
            byRule.computeIfAbsent(finding.rule(), rule -> new long[jobsByWorst.length])[slot(finding.severity())]++;
        }
        unmeasured += change.isPresent() ? 0 : 1;
        Usage usage = change.orElse(Usage.NONE);
        freed = freed.plus(Math.max(0, -usage.cores()), Math.max(0, -usage.memoryMiB()));
        added = added.plus(Math.max(0, usage.cores()), Math.max(0, usage.memoryMiB()));
    }

    public void addProblem(Problem problem) {
        problems.add(problem);
    }

    public void addNotRead(Problem file) {
        notRead.add(file);
    }

    /** An audit that checked nothing must not look sound, so this is a problem in every format. */
    public void addNothingFound(Problem problem) {
        foundNothing = true;
        addProblem(problem);
    }

    public void addUnmatchedPath(Problem path) {
        unmatchedPaths.add(path);
    }

    /** Counts files that size jobs, and whether all of that was read. */
    public void addFiles(long files, boolean read) {
        filesWithSizing += files;
        filesRead += read ? files : 0;
    }

    public void addPassedOver(long files) {
        passedOver += files;
    }

    public void addAccepted(long findingsAndProblems) {
        accepted += findingsAndProblems;
    }

    public long jobs() {
        return jobs;
    }

    public boolean foundNothing() {
        return foundNothing;
    }

    /** The jobs of which it is known how many executors the nodes hold. */
    public long fitChecked() {
        return fitChecked;
    }

    /** The files that size jobs, read or not. */
    public long filesWithSizing() {
        return filesWithSizing;
    }

    /** Those of them that were read in full. */
    public long filesRead() {
        return filesRead;
    }

    /** The project file's paths that match nothing, other than those among the {@link #problems}. */
    public List<Problem> unmatchedPaths() {
        return Collections.unmodifiableList(unmatchedPaths);
    }

    /** The jobs whose worst finding has this severity. */
    public long jobsAt(Severity worst) {
        return jobsByWorst[slot(worst)];
    }

    public boolean hasFinding(Severity atLeast) {
        return byRule().stream().anyMatch(count -> count.severity().atLeast(atLeast));
    }

    /** The worst severity first, then the most findings. */
    public List<RuleCount> byRule() {
        List<RuleCount> counts = new ArrayList<>();
        byRule.forEach((rule, findings) -> {
            for (Severity severity : Severity.values()) {
                if (findings[slot(severity)] > 0) {
                    counts.add(new RuleCount(rule, severity, findings[slot(severity)]));
                }
            }
        });
        counts.sort(Comparator.comparing(RuleCount::severity)
                .thenComparingLong(count -> -count.findings())
                .thenComparing(RuleCount::rule));
        return counts;
    }

    public List<Problem> problems() {
        return Collections.unmodifiableList(problems);
    }

    /** The files that size a job in a form that is not read, such as program code. */
    public List<Problem> notRead() {
        return Collections.unmodifiableList(notRead);
    }

    /** The files that hold no job. */
    public long passedOver() {
        return passedOver;
    }

    public long accepted() {
        return accepted;
    }

    public Usage freed() {
        return freed;
    }

    public Usage added() {
        return added;
    }

    /** The jobs left out of {@link #freed} and {@link #added}: nothing fits, or their size is unknown. */
    public long unmeasured() {
        return unmeasured;
    }

    private static int slot(Severity severity) {
        return switch (severity) {
            case ERROR -> 0;
            case WARNING -> 1;
            case INFO -> 2;
        };
    }
}
