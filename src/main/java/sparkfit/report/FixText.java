package sparkfit.report;

import java.util.List;
import java.util.Objects;
import sparkfit.engine.Advice;
import sparkfit.engine.Change;
import sparkfit.engine.Finding;
import sparkfit.engine.Template;

/** What {@code fix} did to one job, and the findings that remain. */
public final class FixText {
    private FixText() {}

    public static String render(List<Change> changes, Advice remaining, boolean written, Terminal terminal) {
        StringBuilder text = new StringBuilder();
        List<Finding> left = remaining.findings();
        String done = changes.isEmpty()
                ? "nothing changed"
                : Template.fill(written ? "{change} made" : "{change} to make", changes.size());
        text.append(terminal.bold(Terminal.plain(remaining.job().name())))
                .append(' ')
                .append(terminal.dim(Terminal.plain(remaining.job().origin().toString())))
                .append(": " + done + "; " + TextReport.tally(left) + " left\n");
        for (Change change : changes) {
            String line = change.key() + ": " + Objects.requireNonNullElse(change.from(), "unset") + " -> "
                    + Objects.requireNonNullElse(change.to(), "removed") + " (" + change.rule() + ")";
            text.append("  ").append(Terminal.plain(line)).append('\n');
        }
        left.forEach(finding -> text.append(TextReport.finding(finding, terminal)));
        if (!remaining.cluster().nodesKnown()) {
            text.append(terminal.dim("  No nodes are known, so fit was not checked."))
                    .append('\n');
        }
        return text.toString();
    }
}
