package sparkfit.report;

import static sparkfit.report.FindingsText.MARGIN;
import static sparkfit.rules.Template.fill;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sparkfit.engine.Advice;
import sparkfit.engine.Change;
import sparkfit.engine.Finding;
import sparkfit.facts.Cluster;
import sparkfit.facts.Metrics;
import sparkfit.facts.NodeGroup;
import sparkfit.facts.Severity;
import sparkfit.facts.Shape;
import sparkfit.rules.Template;

/** One job's advice in words: what is wrong, what to do about it, and what that rests on. */
public final class TextReport {
    private static final int MAX_GROUPS_NAMED = 3;
    private static final String ALWAYS_WATCH = "GC time and spill, on the Executors and Stages tabs";

    private static final List<String> ABOUT_NODES =
            List.of("no nodes are known", "a node keeps", "one container may fill", "containers round up");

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
        String unchecked = FindingsText.unchecked(advice);
        String verdict = tally(advice.findings()) + (unchecked.isEmpty() ? "" : "; " + unchecked);
        text.append(terminal.bold(Terminal.plain(advice.job().name()) + ": " + verdict) + "\n");
        text.append(terminal.dim(Terminal.plain(cluster(advice))) + "\n\n");

        Map<Boolean, List<Finding>> unknown =
                advice.findings().stream().collect(Collectors.partitioningBy(FindingsText::isUnknown));
        for (boolean apart : List.of(false, true)) {
            String findings = FindingsText.render(unknown.getOrDefault(apart, List.of()), terminal);
            text.append(findings.isEmpty() ? "" : findings + "\n");
        }

        section("Now", now());
        section("Advice", sentences(recommendation(), remaining()));
        changes();
        text.append('\n');
        section("Fit", fit());
        run();
        section("Assumed", assumptions());
        return text.toString().stripTrailing() + "\n";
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
        Cluster cluster = advice.cluster();
        if (advice.job().local()) {
            return "local master, Spark " + cluster.sparkVersion();
        }
        String manager = cluster.platform().isEmpty()
                ? cluster.clusterManager().title()
                : cluster.vendor().title();
        return fill(
                        "{}, Spark {}, {} mode",
                        manager,
                        cluster.sparkVersion(),
                        advice.job().deployMode())
                + (cluster.groups().isEmpty() ? "" : ", on " + nodes(cluster));
    }

    /** A finding with what the corrected config does about it, for a report that lists no changes. */
    static String finding(Finding finding, Terminal terminal) {
        return FindingsText.heading(finding, terminal)
                + FindingsText.paragraph(sentences(finding.message(), finding.fix()));
    }

    private static String nodes(Cluster cluster) {
        if (cluster.groups().size() > MAX_GROUPS_NAMED) {
            return fill("{node} of {} sizes", cluster.nodes(), cluster.groups().size());
        }
        return cluster.groups().stream().map(TextReport::nodes).collect(Collectors.joining(", plus "));
    }

    private static String nodes(NodeGroup group) {
        return fill(
                "{node} of {core} and {size}",
                group.count(),
                group.hardware().cores(),
                group.hardware().memoryMiB());
    }

    private String now() {
        ExecutorsText now = new ExecutorsText(advice.now(), advice.current());
        if (advice.job().local()) {
            return "The driver runs the tasks itself" + (now.size().isEmpty() ? "." : ", with " + now.size() + ".");
        }
        return now.countAndSize().isEmpty() ? "" : sentences("The job asks for " + now.countAndSize() + ".", now.fit());
    }

    private String recommendation() {
        if (!advice.starts()) {
            return SubmitFlags.noConfig(advice);
        }
        if (advice.changes().isEmpty()) {
            if (advice.hasFinding(Severity.WARNING)) {
                return "No change is offered.";
            }
            return FindingsText.unchecked(advice).isEmpty()
                    ? "Nothing to change."
                    : "Nothing to change in what could be checked.";
        }
        ExecutorsText advised = new ExecutorsText(advice.advised(), advice.recommended());
        if (advised.countAndSize().isEmpty() || advice.job().local()) {
            return "Make the changes below.";
        }
        return advice.advised().equals(advice.now())
                ? "Keep these executors, and make the changes below."
                : sentences("Run " + advised.countAndSize() + ".", advised.fit());
    }

    /** The errors and warnings that the advice does not resolve. */
    private String remaining() {
        List<Finding> left = advice.findings().stream()
                .filter(finding -> !finding.fixed() && finding.severity() != Severity.INFO)
                .toList();
        if (left.isEmpty() || !advice.starts()) {
            return "";
        }
        List<String> rules = left.stream().map(Finding::rule).distinct().toList();
        return fill("That leaves {} for you to resolve: {}.", tally(left), Template.list(rules));
    }

    private void changes() {
        if (advice.changes().isEmpty()) {
            return;
        }
        String label = "Changes";
        for (Change change : advice.changes()) {
            section(label, change + " (" + change.rule() + ")");
            label = "";
            if (advice.findings().stream()
                    .noneMatch(finding -> finding.message().endsWith(change.reason()))) {
                text.append(" ".repeat(MARGIN + 2) + Terminal.wrap(change.reason(), MARGIN + 2) + "\n");
            }
        }
        List<String> flags = SubmitFlags.of(advice);
        if (!flags.isEmpty()) {
            text.append(label("Flags") + Terminal.wrap(flags.toArray(String[]::new), MARGIN, " \\") + "\n");
        }
        section("Also", SubmitFlags.byHand(advice).orElse(""));
        section("Watch", "In the next run, watch " + (advice.watch().isEmpty() ? ALWAYS_WATCH : advice.watch()) + ".");
    }

    private String fit() {
        Shape shape = advice.recommended();
        if (shape != null && advice.advised().placed() != null) {
            return Arithmetic.of(shape);
        }
        if (advice.job().local() || FindingsText.fitChecked(advice)) {
            return "";
        }
        return advice.cluster().nodesKnown()
                ? "Not checked, since it depends on something that is unknown."
                : "Not checked, since no nodes are known. To check it, give --cluster or --nodes.";
    }

    private void run() {
        Metrics metrics = advice.job().metrics();
        if (metrics == null || !metrics.activity().hasScaling()) {
            return;
        }
        if (metrics.activity().logged()) {
            section("Run", RunText.summary(metrics));
        }
        section("Scale", RunText.basis(metrics.activity()));
        List<SlotCost> costs = SlotCost.of(advice, metrics.activity());
        if (!costs.isEmpty()) {
            text.append(RunText.table(costs).render(terminal).indent(MARGIN));
        }
    }

    /** What was assumed of the nodes decides nothing where fit is not checked. */
    private String assumptions() {
        List<String> assumptions = new ArrayList<>(advice.job().local() ? List.of() : advice.assumptions());
        if (!FindingsText.fitChecked(advice)) {
            assumptions.removeIf(assumption -> ABOUT_NODES.stream().anyMatch(assumption::startsWith));
        }
        return String.join("; ", assumptions);
    }

    /** A section with nothing to say is left out. */
    private void section(String label, String content) {
        if (!content.isEmpty()) {
            text.append(label(label) + Terminal.wrap(content, MARGIN) + "\n");
        }
    }

    private String label(String label) {
        return terminal.bold(label) + " ".repeat(MARGIN - label.length());
    }

    private static String sentences(String... sentences) {
        return Stream.of(sentences).filter(sentence -> !sentence.isEmpty()).collect(Collectors.joining(" "));
    }
}
