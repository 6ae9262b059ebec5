package sparkfit.report;

import static sparkfit.engine.Template.fill;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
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
        private final boolean fitChecked;
        private final long errors;
        private final long warnings;
        private long position;

        private Entry(Advice advice) {
            name = advice.job().name();
            origin = advice.job().origin();
            findings = advice.findings();
            fitChecked = advice.cluster().nodesKnown();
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
    private long withoutCluster;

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
        withoutCluster += job.fitChecked ? 0 : 1;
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
        if (!totals.problems().isEmpty()) {
            StringBuilder text = new StringBuilder(terminal.severity(Severity.ERROR, "Not audited") + "\n");
            totals.problems()
                    .forEach(
                            each -> text.append(Terminal.plain(each.toString())).append('\n'));
            blocks.add(text.toString());
        }
        if (!totals.notRead().isEmpty()) {
            blocks.add(terminal.bold("Not read") + "\n"
                    + totals.notRead().stream()
                            .map(each -> Terminal.plain(each.toString()) + "\n")
                            .collect(Collectors.joining()));
        }
        blocks.add(summary(totals));
        out.write(String.join("\n", blocks).getBytes(StandardCharsets.UTF_8));
        out.flush();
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
        StringBuilder text = new StringBuilder(terminal.bold(fill(
                        "{job}: {} with errors, {} with warnings, {} with neither.",
                        totals.jobs(),
                        totals.jobsAt(Severity.ERROR),
                        totals.jobsAt(Severity.WARNING),
                        totals.jobs() - totals.jobsAt(Severity.ERROR) - totals.jobsAt(Severity.WARNING))))
                .append('\n');
        if (!totals.freed().equals(Usage.NONE) || !totals.added().equals(Usage.NONE)) {
            text.append("The corrections free " + amount(totals.freed()) + ", and add " + amount(totals.added()));
            text.append(
                    totals.unmeasured() == 0 ? ".\n" : fill("; {job} could not be counted.\n", totals.unmeasured()));
        }
        count(text, withoutCluster, "Fit was not checked for {job} with no cluster.");
        count(text, totals.problems().size(), "{problem} kept files or jobs from being audited.");
        count(text, totals.notRead().size(), "Did not read the sizing keys in {file}.");
        count(text, totals.accepted(), "The baseline accepts {} more.");
        count(text, totals.passedOver(), "Passed over {file} with no job.");
        return text.toString();
    }

    private static void count(StringBuilder text, long count, String sentence) {
        if (count > 0) {
            text.append(fill(sentence, count)).append('\n');
        }
    }

    private static String amount(Usage usage) {
        return fill("{core} and {}g", usage.cores(), usage.memoryMiB() / 1024);
    }
}
