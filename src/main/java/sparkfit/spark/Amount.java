package sparkfit.spark;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A count or a size that keeps the spelling of its unit when it is scaled, so that {@code 100Gi} gives {@code 500Gi}. */
public record Amount(BigDecimal number, String unit) {
    private static final Pattern SYNTAX = Pattern.compile("(?i)([0-9]{1,12}(?:\\.[0-9]{1,6})?)((?:[kmgt]i?b?)?)");
    private static final BigDecimal STEP = BigDecimal.valueOf(1024);

    public static Optional<Amount> parse(String text) {
        Matcher parts = SYNTAX.matcher(text);
        return parts.matches()
                ? Optional.of(new Amount(new BigDecimal(parts.group(1)), parts.group(2)))
                : Optional.empty();
    }

    public static Amount of(long count) {
        return new Amount(BigDecimal.valueOf(count), "");
    }

    /** Rounded up to a whole number. Terabytes are too coarse for that, and become gigabytes. */
    public Amount scaled(long numerator, long denominator) {
        if (numerator == denominator || numerator <= 0 || denominator <= 0) {
            return this;
        }
        String finer = StringUtils.replaceChars(unit, "Tt", "Gg");
        BigDecimal scaled = (finer.equals(unit) ? number : number.multiply(STEP))
                .multiply(BigDecimal.valueOf(numerator))
                .divide(BigDecimal.valueOf(denominator), 0, RoundingMode.CEILING);
        return new Amount(scaled, finer);
    }

    @Override
    public String toString() {
        return number.toPlainString() + unit;
    }
}
