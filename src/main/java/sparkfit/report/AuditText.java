package sparkfit.report;

import static sparkfit.rules.Template.fill;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sparkfit.engine.Advice;
import sparkfit.engine.Finding;
import sparkfit.facts.Origin;
import sparkfit.facts.Severity;

/** An audit for people: the worst jobs first, then the totals, where a terminal leaves them in sight. */
public final class AuditText implements ReportWriter<AuditText.Entry> {
    public static final int MAX_JOBS_LISTED = 1000;

    private static final Comparator<Entry> WORST_FIRST = Comparator.<Entry>comparingLong(entry -> -entry.errors)
            .thenComparingLong(entry -> -entry.warnings)
            .thenComparingDouble(entry -> -entry.findings.get(0).stakePercent())
            .thenComparingLong(entry -> entry.position);

    /** As much of a job as the list shows. Most jobs of a large audit are never listed, so wording waits. */
    public static final class Entry {
        private final String name;
        private final Origin origin;
        private final List<Finding> findings;
        private final long errors;
        private final long warnings;
        private long position;

        private Entry(Advice advice) {
            name = advice.job().name();
            origin = advice.job().origin();
            findings = advice.findings();
            errors = count(Severity.ERROR);
            warnings = count(Severity.WARNING);
        }

        private long count(Severity severity) {
            return findings.stream().filter(each -> each.severity() == severity).count();
        }
    }

    private final OutputStream out;
    private final Terminal terminal;
    private final PriorityQueue<Entry> worst = new PriorityQueue<>(WORST_FIRST.reversed());
    private long withFindings;

    public AuditText(OutputStream out, Terminal terminal) {
        this.out = out;
        this.terminal = terminal;
    }

    @Override
    public Entry render(Advice advice, int namesakes) {
        return new Entry(advice);
    }

    @Override
    public void write(Entry job) {
        if (!job.findings.isEmpty()) {
            job.position = withFindings++;
            worst.add(job);
            if (worst.size() > MAX_JOBS_LISTED) {
                worst.remove();
            }
        }
    }

    @Override
    public void finish(Totals totals) throws IOException {
        List<String> blocks = new ArrayList<>();
        worst.stream().sorted(WORST_FIRST).forEach(job -> blocks.add(job(job)));
        if (withFindings > worst.size()) {
            blocks.add(fill(
                    "Not listed: {} more with findings. Every other format has them all.\n",
                    withFindings - worst.size()));
        }
        if (withFindings > 0) {
            Table rules = new Table("rule", "severity", "findings");
            totals.byRule()
                    .forEach(each -> rules.add(each.rule(), each.severity().id(), "" + each.findings()));
            blocks.add(rules.render(terminal));
        }
        list(blocks, terminal.severity(Severity.ERROR, "Not audited"), totals.problems());
        list(blocks, terminal.bold("Not read"), totals.notRead());
        list(blocks, terminal.bold("Not used"), totals.unmatchedPaths());
        blocks.add(summary(totals));
        out.write(String.join("\n", blocks).getBytes(StandardCharsets.UTF_8));
        out.flush();
    }

    private static void list(List<String> blocks, String heading, List<Problem> entries) {
        if (!entries.isEmpty()) {
            blocks.add(entries.stream()
                    .map(each -> Terminal.plain(each.toString()) + "\n")
                    .collect(Collectors.joining("", heading + "\n", "")));
        }
    }

    private String job(Entry job) {
        StringBuilder text =
                new StringBuilder(terminal.bold(Terminal.plain(job.name) + ": " + TextReport.tally(job.findings)));
        text.append("  ")
                .append(terminal.dim(Terminal.plain(job.origin.file())))
                .append('\n');
        job.findings.forEach(finding -> text.append(TextReport.finding(finding, terminal)));
        return text.toString();
    }

    private String summary(Totals totals) {
        StringBuilder text = new StringBuilder(terminal.bold(verdict(totals))).append('\n');
        text.append(fill("Read {} of {file} with Spark sizing.\n", totals.filesRead(), totals.filesWithSizing()));
        if (totals.jobs() > 0) {
            text.append(fill("Fit was checked for {} of {job}", totals.fitChecked(), totals.jobs()))
                    .append(
                            totals.fitChecked() == totals.jobs()
                                    ? ".\n"
                                    : "; it takes known nodes (--cluster) and a known size and placement.\n");
        }
        List<String> effects = Stream.of(amount("free", totals.freed()), amount("add", totals.added()))
                .flatMap(Optional::stream)
                .toList();
        if (!effects.isEmpty()) {
            text.append("The corrections " + String.join(", and ", effects));
            text.append(
                    totals.unmeasured() == 0 ? ".\n" : fill("; {job} could not be counted.\n", totals.unmeasured()));
        }
        count(
                text,
                totals.foundNothing() ? 0 : totals.problems().size(),
                "{problem} kept files or jobs from being audited.");
        count(text, totals.accepted(), "The baseline accepts {} more.");
        count(text, totals.passedOver(), "Passed over {file} with no job.");
        return text.toString();
    }

    private static String verdict(Totals totals) {
        long errors = totals.jobsAt(Severity.ERROR);
        long warnings = totals.jobsAt(Severity.WARNING);
        if (totals.jobs() == 0) {
            return "No job was checked.";
        }
        List<String> counts = new ArrayList<>();
        if (errors > 0) {
            counts.add(errors + " with errors");
        }
        if (warnings > 0) {
            counts.add(warnings + " with warnings");
        }
        return fill(
                "{job}: {}.", totals.jobs(), counts.isEmpty() ? "no errors or warnings" : String.join(", ", counts));
    }

    private static void count(StringBuilder text, long count, String sentence) {
        if (count > 0) {
            text.append(fill(sentence, count)).append('\n');
        }
    }

    private static Optional<String> amount(String verb, Usage usage) {
        return usage.equals(Usage.NONE)
                ? Optional.empty()
                : Optional.of(fill("{} {core} and {}g", verb, usage.cores(), usage.memoryMiB() / 1024));
    }
}
