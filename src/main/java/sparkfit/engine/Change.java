package sparkfit.engine;

import org.jspecify.annotations.Nullable;

/**
 * One difference between the job's settings and the corrected ones. {@code from} and {@code to} hold only what is
 * harmless to show.
 *
 * @param from null for a key that the job did not set
 * @param to null for a removed key
 * @param toWrite {@code to} with nothing hidden: for the job's own file, and never for a report
 */
public record Change(
        String key,
        @Nullable String from,
        @Nullable String to,
        String rule,
        String reason,
        @Nullable String toWrite) {
    Change because(String otherReason) {
        return new Change(key, from, to, rule, otherReason, toWrite);
    }

    /** Such as {@code spark.executor.cores from 16 to 5}. */
    @Override
    public String toString() {
        return key + (to == null ? " removed" : from == null ? " set to " + to : " from " + from + " to " + to);
    }
}
