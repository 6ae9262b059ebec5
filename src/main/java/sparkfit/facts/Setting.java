package sparkfit.facts;

import java.math.BigDecimal;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sparkfit.spark.Key;
import sparkfit.spark.Size;

/**
 * One key in force for the job, and what Spark makes of it.
 *
 * @param number a sizing key's value as {@link Config#number} gives it; {@link Unset#NUMBER} for any other key
 * @param inherited whether it comes from the cluster's defaults
 * @param refusal why Spark would not start with this value
 * @param refusalHere the same for a value that this manager has no use for, or that only this release refuses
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
        @Nullable String refusalHere,
        @Nullable String repair,
        @Nullable String ignoredBecause,
        @Nullable String intendedKey,
        @Nullable String successor) {
    private static final Set<String> SIZE_KEYS =
            Set.of(Key.CORES.id(), Key.HEAP.id(), Key.INSTANCES.id(), Key.CORES_MAX.id(), Key.MAX_EXECUTORS.id());
    private static final Set<String> BYTE_KEYS = Set.of(
            Key.MAX_RESULT_SIZE.id(),
            Key.MAX_PARTITION_BYTES.id(),
            Key.ADVISORY_PARTITION_SIZE.id(),
            Key.BROADCAST_THRESHOLD.id());

    /** Whether the job misspells a key that would have given its executors a size or a count. */
    public boolean slipForSize() {
        return !inherited && intendedKey != null && SIZE_KEYS.contains(intendedKey);
    }

    /** Whether it gives an overhead as a share of the heap, in a number. */
    public boolean overheadFactor() {
        return key.endsWith("OverheadFactor") && Double.isFinite(number);
    }

    /** Whether it gives memory beside the heap, as a size whose bare number counts mebibytes. */
    public boolean overheadSize() {
        return (key.endsWith(".memoryOverhead") && sizing()) || key.equals(Key.PYSPARK_MEMORY.id());
    }

    public boolean unitless() {
        String text = value.strip();
        return !text.isEmpty() && Character.isDigit(text.charAt(text.length() - 1));
    }

    /** The value of a size whose bare number counts bytes, if it has no unit; else 0. */
    public double bareBytes() {
        return number > 0 && BYTE_KEYS.contains(key) && unitless() ? number * Size.MIB : 0;
    }

    /** The value read as a percentage, and written as Spark wants it. */
    public String asFraction() {
        return BigDecimal.valueOf(number).movePointLeft(2).stripTrailingZeros().toPlainString();
    }

    /** The size in the next smaller unit, and the next, until it is under the limit. */
    public String inSmallerUnit(double limitMiB) {
        double mib = number;
        while (mib >= limitMiB) {
            mib /= 1024;
        }
        return written(mib);
    }

    /** The size as if its mebibytes were gibibytes. */
    public String inLargerUnit() {
        return written(number * 1024);
    }

    /** Whether this is one of the keys that bear on sizing. */
    public boolean sizing() {
        return Key.named(key) != null;
    }

    private String written(double amount) {
        return Objects.requireNonNull(Key.named(key)).write(amount);
    }
}
