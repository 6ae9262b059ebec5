package sparkfit.facts;

import java.util.List;

/**
 * How long a run takes on other numbers of slots.
 *
 * @param points by rising slots, the run's own among them; empty where there is no estimate
 * @param missPercent how far the estimate for the run's own slots is from the time that it took
 * @param withheldBecause why a log gave no estimate, or the empty text
 */
public record Scaling(List<Point> points, double missPercent, String withheldBecause) {
    public static final Scaling NONE = withheld("");

    public record Point(long slots, long runTimeMs) {}

    public Scaling {
        points = List.copyOf(points);
    }

    public static Scaling withheld(String because) {
        return new Scaling(List.of(), 0, because);
    }

    /** 0 where there is no such point. */
    public long runTimeMs(long slots) {
        return points.stream()
                .filter(point -> point.slots() == slots)
                .findFirst()
                .map(Point::runTimeMs)
                .orElse(0L);
    }

    /** The fewest slots that are at most this much slower than {@code slots}. */
    public long enough(long slots, double slowerPercent) {
        double longest = runTimeMs(slots) * (1 + slowerPercent / 100);
        for (Point point : points) {
            if (point.runTimeMs() <= longest) {
                return point.slots();
            }
        }
        return slots;
    }
}
