package sparkfit.report;

import static sparkfit.engine.Template.fill;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sparkfit.engine.Advice;
import sparkfit.engine.Figures;
import sparkfit.engine.Finding;
import sparkfit.facts.Cluster;
import sparkfit.facts.Metrics;
import sparkfit.facts.Severity;
import sparkfit.facts.Shape;
import sparkfit.spark.Size;

/** One job's advice on about a screen. */
public final class TextReport {
    private static final int MARGIN = 9;
    private static final int MAX_GROUPS_NAMED = 3;
    private static final String ALWAYS_WATCH = "GC time and spill, on the Executors and Stages tabs";

    private final Advice advice;
    private final Terminal terminal;
    private final StringBuilder text = new StringBuilder();

    private TextReport(Advice advice, Terminal terminal) {
        this.advice = advice;
        this.terminal = terminal;
    }

    public static String render(Advice advice, Terminal terminal) {
        return new TextReport(advice, terminal).render();
    }

    private String render() {
        text.append(terminal.bold(Terminal.plain(advice.job().name()) + ": " + tally(advice.findings())))
                .append('\n');
        text.append(terminal.dim(Terminal.plain(cluster(advice)))).append("\n\n");
        advice.findings().forEach(finding -> text.append(finding(finding, terminal)));
        text.append(advice.findings().isEmpty() ? "" : "\n")
                .append(comparison())
                .append('\n');
        Shape shape = advice.recommended();
        if (shape != null) {
            if (shape.fitKnown()) {
                section("Node", Pictures.node(Packing.of(shape, advice.cluster())));
            }
            section("Heap", Pictures.heap(shape));
            section("Sums", Arithmetic.lines(advice, shape));
        }
        Metrics metrics = advice.job().metrics();
        if (metrics != null && metrics.activity().hasScaling()) {
            run(metrics);
        }
        if (!advice.assumptions().isEmpty()) {
            section("Assumed", List.of(String.join("; ", advice.assumptions())));
        }
        outcome();
        return text.toString();
    }

    /** Such as {@code 1 error, 2 warnings}. */
    static String tally(List<Finding> findings) {
        List<String> counts = new ArrayList<>();
        for (Severity severity : Severity.values()) {
            long count = findings.stream()
                    .filter(finding -> finding.severity() == severity)
                    .count();
            if (count > 0) {
                counts.add(severity == Severity.INFO ? count + " info" : fill("{" + severity.id() + "}", count));
            }
        }
        return counts.isEmpty() ? "no findings" : String.join(", ", counts);
    }

    /** The nodes, manager, version and deploy mode, on one line. */
    static String cluster(Advice advice) {
        if (advice.job().local()) {
            return "local master, Spark " + advice.cluster().sparkVersion();
        }
        Cluster cluster = advice.cluster();
        String nodes = cluster.groups().size() > MAX_GROUPS_NAMED
                ? fill(
                        "{node} of {} sizes",
                        cluster.groups().stream()
                                .mapToLong(group -> group.count())
                                .sum(),
                        cluster.groups().size())
                : cluster.groups().stream()
                        .map(group -> fill(
                                "{node} x {core} x {size}",
                                group.count(),
                                group.hardware().cores(),
                                group.hardware().memoryMiB()))
                        .collect(Collectors.joining(" + "));
        return (cluster.nodesKnown() ? nodes : "unknown nodes") + ", "
                + (cluster.platform().isEmpty()
                        ? cluster.clusterManager().title()
                        : cluster.vendor().title()) + ", Spark " + cluster.sparkVersion() + ", "
                + advice.job().deployMode() + " mode";
    }

    static String finding(Finding finding, Terminal terminal) {
        StringBuilder text = new StringBuilder();
        String severity = finding.severity().id();
        text.append(terminal.severity(finding.severity(), severity)).append(" ".repeat(MARGIN - severity.length()));
        text.append(terminal.bold(finding.rule()));
        if (finding.origin().line() > 0) {
            text.append("  ")
                    .append(terminal.dim(Terminal.plain(finding.origin().toString())));
        }
        text.append('\n').append(" ".repeat(MARGIN));
        text.append(Terminal.wrap((finding.message() + " " + finding.fix()).strip(), MARGIN))
                .append('\n');
        return text.toString();
    }

    private String comparison() {
        Table table = new Table("", "placed", "cores", "heap", "overhead", "slots", "of the cores", "of the memory");
        row(table, "now", advice.now(), advice.current());
        if (advice.recommended() != null && !advice.changes().isEmpty()) {
            row(table, "advised", advice.advised(), advice.recommended());
        }
        return table.render(terminal);
    }

    private static void row(Table table, String label, Figures figures, @Nullable Shape shape) {
        boolean placed = figures.placed() != null;
        table.add(
                label,
                number(figures.placed()) + " of " + number(figures.executors()),
                number(figures.cores()),
                size(figures.heapMiB()),
                size(figures.overheadMiB()),
                number(figures.slots()),
                shape != null && placed ? Math.round(shape.corePercent()) + "%" : "?",
                shape != null && placed ? Math.round(shape.memoryPercent()) + "%" : "?");
    }

    private void run(Metrics metrics) {
        if (metrics.activity().logged()) {
            section("Run", RunText.summary(metrics));
        }
        section("Scale", List.of(RunText.basis(metrics.activity())));
        List<SlotCost> costs = SlotCost.of(advice, metrics.activity());
        if (!costs.isEmpty()) {
            text.append(RunText.table(costs).render(terminal).indent(MARGIN));
        }
    }

    private void outcome() {
        text.append('\n');
        if (!advice.starts()) {
            section("Result", List.of(SubmitFlags.NOTHING_FITS));
            return;
        }
        if (advice.changes().isEmpty()) {
            section("Result", List.of("Nothing to change."));
        } else {
            label("Flags");
            text.append(Terminal.wrap(SubmitFlags.of(advice).toArray(String[]::new), MARGIN, " \\"))
                    .append('\n');
            SubmitFlags.byHand(advice).ifPresent(steps -> section("By hand", List.of(steps)));
        }
        section(
                "Watch",
                List.of("In the next run, watch " + (advice.watch().isEmpty() ? ALWAYS_WATCH : advice.watch()) + "."));
    }

    private void section(String label, List<String> lines) {
        label(label);
        text.append(lines.stream()
                        .map(line -> Terminal.wrap(line, MARGIN))
                        .collect(Collectors.joining("\n" + " ".repeat(MARGIN))))
                .append('\n');
    }

    private void label(String label) {
        text.append(terminal.bold(label)).append(" ".repeat(MARGIN - label.length()));
    }

    private static String number(@Nullable Long figure) {
        return figure == null ? "?" : figure.toString();
    }

    private static String size(@Nullable Long mib) {
        return mib == null ? "?" : Size.format(mib);
    }
}
