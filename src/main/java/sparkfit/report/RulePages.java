package sparkfit.report;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import sparkfit.rules.RuleDoc;

/** The rules' own metadata as a list, as one rule's explanation, and as the reference in the manual. */
public final class RulePages {
    private static final int MARGIN = 12;

    private RulePages() {}

    public static String list(List<RuleDoc> rules, Terminal terminal) {
        Table table = new Table("id", "severity", "state", "source", "summary");
        for (RuleDoc rule : rules) {
            table.add(rule.id(), rule.severity().id(), state(rule), source(rule), rule.summary());
        }
        return table.render(terminal);
    }

    public static String explain(RuleDoc rule, Terminal terminal) {
        return terminal.bold(rule.id()) + " (" + rule.severity().id() + ", " + state(rule) + ")\n\n"
                + part("Checks", rule.summary(), terminal)
                + part("Why", rule.why(), terminal)
                + part("Thresholds", rule.thresholds().isEmpty() ? "none" : thresholds(rule, ""), terminal)
                + part("Example", rule.example(), terminal)
                + part("Source", rule.origin().toString(), terminal);
    }

    public static String markdown(List<RuleDoc> rules) {
        StringBuilder page = new StringBuilder("""
                # Rule reference

                An `error` will not start, will not get its executors, or has failed. A `warning` is slow or wasteful.
                `info` is worth knowing, and never changes the config. A rule's milder cases can be less severe than
                its heading says. No job can ignore a locked rule.

                This page is generated from the rules' annotations: `bin/sparkfit rules list --markdown > docs/rules.md`.
                """);
        for (RuleDoc rule : rules) {
            if (rule.state() != RuleDoc.State.REPLACED) {
                page.append("\n## ").append(rule.id()).append("\n\n");
                page.append("**")
                        .append(rule.severity().id())
                        .append("**, ")
                        .append(state(rule))
                        .append(", in `")
                        .append(source(rule))
                        .append("`. ");
                page.append(rule.summary()).append(".\n");
                page.append(rule.why().isEmpty() ? "" : "\n" + rule.why() + "\n");
                page.append(rule.example().isEmpty() ? "" : "\nExample: " + rule.example() + "\n");
                page.append(rule.thresholds().isEmpty() ? "" : "\nThresholds: " + thresholds(rule, "`") + ".\n");
            }
        }
        return page.toString();
    }

    private static String part(String label, String text, Terminal terminal) {
        return text.isEmpty()
                ? ""
                : terminal.bold(label) + " ".repeat(MARGIN - label.length()) + Terminal.wrap(text, MARGIN) + "\n";
    }

    private static String thresholds(RuleDoc rule, String quote) {
        return rule.thresholds().entrySet().stream()
                .map(each -> quote + each.getKey() + ": " + each.getValue() + quote)
                .collect(Collectors.joining(", "));
    }

    private static String state(RuleDoc rule) {
        return rule.state() == RuleDoc.State.ON && rule.locked()
                ? "locked"
                : rule.state().name().toLowerCase(Locale.ROOT);
    }

    private static String source(RuleDoc rule) {
        return rule.team()
                ? rule.origin().file()
                : "rules/" + Path.of(rule.origin().file()).getFileName();
    }
}
