package sparkfit.input.text;

import java.util.Set;

/**
 * Why a job's sizes must not be edited together: something that the file does not show builds on them.
 *
 * @param reason as a clause
 * @param overridable the keys whose values are defaults that a caller may replace; none if any key may be replaced
 */
public record Reliance(String reason, Set<String> overridable) {
    /** The settings are defaults for jobs that are written elsewhere. */
    public static final Reliance SHARED =
            new Reliance("the jobs that read these settings may set some sizes themselves");

    public Reliance {
        overridable = Set.copyOf(overridable);
    }

    public Reliance(String reason) {
        this(reason, Set.of());
    }
}
