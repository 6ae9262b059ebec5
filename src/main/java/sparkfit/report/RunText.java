package sparkfit.report;

import static sparkfit.engine.Template.fill;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Activity;
import sparkfit.facts.Metrics;
import sparkfit.facts.Scaling;

/** What a job's heaviest run did, and what it would take on other numbers of slots, as lines of text. */
final class RunText {
    private RunText() {}

    static List<String> summary(Metrics metrics) {
        Activity run = metrics.activity();
        List<String> parts = new ArrayList<>();
        parts.add(fill("{task} in {duration}", Objects.requireNonNullElse(run.tasks(), 0L), run.durationMs())
                + (run.slots() > 0 ? fill(" on up to {slot}", run.slots()) : ""));
        add(parts, "{} failed", run.failedTasks());
        add(parts, "slots {}% busy", run.busyPercent());
        add(parts, "GC {}%", metrics.gcPercent());
        add(parts, "{size} spilled", metrics.spillMiB());
        add(parts, "peak heap {size}", metrics.peakHeapMiB());
        int runs = metrics.runs().size();
        return List.of(
                (runs > 1 ? "The heaviest of " + runs + " runs: " : "") + run.log() + (run.application().isEmpty() ? "" : ", a run of " + run.application()), String.join("; ", parts) + ".");
    }

    /** Where the estimate comes from, or why there is none. */
    static String basis(Activity run) {
        Scaling scaling = run.scaling();
        if (scaling.points().isEmpty()) {
            return "No estimate for other numbers of slots: " + scaling.withheldBecause() + ".";
        }
        return run.logged()
                ? fill(
                        "Estimated by a replay that is within {}% of the recorded run.",
                        Math.ceil(scaling.missPercent()))
                : "From the run times given.";
    }

    static Table table(List<SlotCost> rows) {
        Table table = new Table("slots", "run time", "core-hours", rows.get(0).cost() == null ? "" : "cost", "");
        for (SlotCost row : rows) {
            table.add(
                    Long.toString(row.slots()),
                    fill("{duration}", row.runTimeMs()),
                    amount(row.coreHours()),
                    row.cost() == null ? "" : amount(row.cost()),
                    row.recorded() ? "as it ran" : "");
        }
        return table;
    }

    private static String amount(double amount) {
        return String.format(Locale.ROOT, amount < 1 ? "%.3f" : "%.2f", amount);
    }

    private static void add(List<String> parts, String template, @Nullable Number figure) {
        if (figure != null && figure.doubleValue() > 0) {
            parts.add(fill(template, figure));
        }
    }
}
