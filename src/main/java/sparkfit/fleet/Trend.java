package sparkfit.fleet;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** What each of a job's recent runs wasted, oldest first. */
record Trend(List<Double> wasted) {
    private static final int WIDTH = 120;
    private static final int HEIGHT = 24;
    private static final int MARGIN = 2;

    static Trend of(JobRuns job, Measure measure) {
        return new Trend(
                job.recent().stream().map(run -> measure.wasted(run.waste())).toList());
    }

    /** The later half of the runs against the earlier half. */
    String change() {
        int half = wasted.size() / 2;
        if (half == 0) {
            return "one run";
        }
        double before = sum(wasted.subList(0, half));
        double after = sum(wasted.subList(wasted.size() - half, wasted.size()));
        if (before == 0) {
            return after == 0 ? "level" : "up from none";
        }
        long percent = Math.round(100 * (after - before) / before);
        return percent == 0 ? "level" : (percent > 0 ? "up " : "down ") + Math.abs(percent) + "%";
    }

    /** A line whose axis starts at zero; nothing for a single run. */
    String svg() {
        if (wasted.size() < 2) {
            return "";
        }
        double most = Math.max(Double.MIN_NORMAL, Collections.max(wasted));
        StringJoiner points = new StringJoiner(" ");
        for (int index = 0; index < wasted.size(); index++) {
            points.add(String.format(
                    Locale.ROOT,
                    "%d,%.1f",
                    index * WIDTH / (wasted.size() - 1),
                    HEIGHT - MARGIN - wasted.get(index) / most * (HEIGHT - 2 * MARGIN)));
        }
        return "<svg width=\"" + WIDTH + "\" height=\"" + HEIGHT + "\" aria-hidden=\"true\"><polyline points=\""
                + points + "\"/></svg>";
    }

    private static double sum(List<Double> values) {
        return values.stream().mapToDouble(Double::doubleValue).sum();
    }
}
