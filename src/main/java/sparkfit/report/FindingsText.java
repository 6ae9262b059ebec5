package sparkfit.report;

import java.util.List;
import java.util.Set;
import sparkfit.engine.Advice;
import sparkfit.engine.Finding;

/** A job's findings as lines of text, and what they come to. */
final class FindingsText {
    /** The width of the column that holds a severity or a section's label. */
    static final int MARGIN = 9;

    /** The rules that say what could not be judged. */
    private static final Set<String> UNKNOWNS = Set.of("not-checked", "unresolved-value");

    private FindingsText() {}

    /** What the findings do not cover, as a clause; empty where everything was checked. */
    static String unchecked(Advice advice) {
        if (!advice.job().local() && !fitChecked(advice)) {
            return "fit was not checked";
        }
        return advice.findings().stream().anyMatch(FindingsText::isUnknown) ? "not everything was checked" : "";
    }

    /** A value that Spark refuses leaves no figures, which does not make the nodes unknown. */
    static boolean fitChecked(Advice advice) {
        return advice.now().placed() != null
                || advice.advised().placed() != null
                || (!advice.starts() && advice.cluster().nodesKnown());
    }

    static boolean isUnknown(Finding finding) {
        return UNKNOWNS.contains(finding.rule());
    }

    /** The findings, with why each was left. What resolves the others is told elsewhere. */
    static String render(List<Finding> findings, Terminal terminal) {
        StringBuilder text = new StringBuilder();
        String above = "";
        for (Finding finding : findings) {
            text.append(heading(finding, terminal)).append(paragraph(finding.message()));
            if (!finding.fixed() && !finding.fix().isEmpty()) {
                text.append(paragraph(finding.fix().equals(above) ? "Not fixed, as above." : finding.fix()));
                above = finding.fix();
            }
        }
        return text.toString();
    }

    static String heading(Finding finding, Terminal terminal) {
        String severity = finding.severity().id();
        String place = finding.origin().line() > 0
                ? "  " + terminal.dim(Terminal.plain(finding.origin().toString()))
                : "";
        return terminal.severity(finding.severity(), severity)
                + " ".repeat(MARGIN - severity.length())
                + terminal.bold(finding.rule())
                + place + "\n";
    }

    static String paragraph(String text) {
        return " ".repeat(MARGIN) + Terminal.wrap(text, MARGIN) + "\n";
    }
}
