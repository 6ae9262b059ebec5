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
        Table checks = new Table("id", "severity", "state", "source", "summary");
        Table steps = new Table("step", "state", "source", "summary");
        for (RuleDoc rule : rules) {
            if (rule.step()) {
                steps.add(rule.id(), state(rule), source(rule), rule.summary());
            } else {
                checks.add(rule.id(), kind(rule), state(rule), source(rule), rule.summary());
            }
        }
        return checks.render(terminal) + "\n" + steps.render(terminal);
    }

    public static String explain(RuleDoc rule, Terminal terminal) {
        return terminal.bold(rule.id()) + " (" + kind(rule) + ", " + state(rule) + ")\n\n"
                + terminal.section(rule.step() ? "Does" : "Checks", rule.summary(), MARGIN)
                + terminal.section("Why", rule.why(), MARGIN)
                + terminal.section("Thresholds", rule.thresholds().isEmpty() ? "none" : thresholds(rule, ""), MARGIN)
                + terminal.section("Example", rule.example(), MARGIN)
                + terminal.section("Source", rule.origin().toString(), MARGIN);
    }

    public static String markdown(List<RuleDoc> rules) {
        return """
                # Rule reference

                An `error` will not start, will not get its executors, or has failed. A `warning` is slow or wasteful.
                `info` is worth knowing, and never changes the config. A rule's milder cases can be less severe than
                its heading says. No job can ignore a locked rule.

                This page is generated from the rules' annotations: `bin/sparkfit rules list --markdown > docs/rules.md`.
                """ + sections(rules, false) + """

                # Steps

                A step reports nothing: it works something out for other rules. No job can ignore one, and a team can
                [replace](writing-rules.md#changing-the-recipe) any that is not locked.
                """ + sections(rules, true);
    }

    private static String sections(List<RuleDoc> rules, boolean steps) {
        return rules.stream()
                .filter(rule -> rule.step() == steps && rule.state() != RuleDoc.State.REPLACED)
                .map(rule -> "\n## %s\n\n**%s**, %s, in `%s`. %s.\n"
                                .formatted(rule.id(), kind(rule), state(rule), source(rule), rule.summary())
                        + (rule.why().isEmpty() ? "" : "\n" + rule.why() + "\n")
                        + (rule.example().isEmpty() ? "" : "\nExample: " + rule.example() + "\n")
                        + (rule.thresholds().isEmpty() ? "" : "\nThresholds: " + thresholds(rule, "`") + ".\n"))
                .collect(Collectors.joining());
    }

    private static String kind(RuleDoc rule) {
        return rule.step() ? "step" : rule.severity().id();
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
