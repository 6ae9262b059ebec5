package sparkfit.facts;

import org.jspecify.annotations.Nullable;
import sparkfit.spark.Key;

/**
 * One key in force for the job, and what Spark makes of it.
 *
 * @param number a sizing key's value as {@link Config#number} gives it; NaN for any other key
 * @param inherited whether it comes from the cluster's defaults
 * @param refusal why Spark would not start with this value
 * @param repair the refused value as it was plainly meant
 * @param ignoredBecause why Spark passes over the key
 * @param intendedKey the sizing key that this unknown one resembles
 * @param successor the key that took this deprecated one's place
 */
public record Setting(
        String key,
        String value,
        double number,
        boolean inherited,
        @Nullable String refusal,
        @Nullable String repair,
        @Nullable String ignoredBecause,
        @Nullable String intendedKey,
        @Nullable String successor) {
    /** Whether this is one of the keys that bear on sizing. */
    public boolean sizing() {
        return Key.named(key) != null;
    }
}
