package sparkfit.spark;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A feature release of Spark. Patch releases size executors alike. */
public record SparkVersion(int major, int minor) {
    public static final SparkVersion DEFAULT = new SparkVersion(3, 5);

    private static final Pattern SYNTAX = Pattern.compile("[vV]?([0-9]{1,2})\\.([0-9]{1,2})(?:[.-][\\w.+-]+)?");

    /** Reads {@code 3.5}, {@code 3.5.1} or a vendor's {@code 3.5.1-amzn-0}. */
    public static Optional<SparkVersion> parse(String text) {
        Matcher parts = SYNTAX.matcher(text.strip());
        return parts.matches()
                ? Optional.of(new SparkVersion(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2))))
                : Optional.empty();
    }

    public boolean atLeast(int otherMajor, int otherMinor) {
        return major != otherMajor ? major > otherMajor : minor >= otherMinor;
    }

    public boolean supported() {
        return atLeast(2, 4) && major <= 4;
    }

    @Override
    public String toString() {
        return major + "." + minor;
    }
}
