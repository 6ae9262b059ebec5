package sparkfit.input.terraform.hcl;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Pattern;
import sparkfit.input.terraform.hcl.Value.Primitive;
import sparkfit.input.terraform.hcl.Value.Scalar;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;

/**
 * Terraform's numbers, which are binary with 512 bits. They are rounded as Terraform rounds them, since that decides
 * whether {@code floor(10 * 0.7)} is 6 or 7.
 */
final class Numbers {
    private static final int BITS = 512;
    /** Every decimal of this many digits is told from the next. */
    private static final int SAFE_DIGITS = 153;

    private static final int MAX_MAGNITUDE = 40;
    private static final BigDecimal TWO = BigDecimal.valueOf(2);
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,40}(\\.\\d{1,200})?([eE][+-]?\\d{1,2})?");

    private Numbers() {}

    static boolean isNumber(String text) {
        return NUMBER.matcher(text).matches();
    }

    /** A number, or a string that holds one. */
    static BigDecimal of(Value value) {
        return value.string()
                .filter(Numbers::isNumber)
                .map(text -> nearest(new BigDecimal(text)))
                .orElseThrow(() -> new DoubtException(value));
    }

    static int whole(Value value) {
        BigDecimal number = of(value);
        DoubtException.unless(number.scale() <= 0 && number.abs().compareTo(BigDecimal.valueOf(Integer.MAX_VALUE)) < 0);
        return number.intValue();
    }

    /** The number that a text holds. It keeps the text's characters if Terraform writes it the same way. */
    static Scalar read(Text text) {
        Scalar shortest = value(of(Scalar.of(text)), text.first());
        return shortest.text().toString().contentEquals(text) ? new Scalar(Primitive.NUMBER, text) : shortest;
    }

    static Scalar value(long number, SourceChar at) {
        return Scalar.computed(Primitive.NUMBER, number, at);
    }

    /** With the fewest digits that give the same number back. */
    static Scalar value(BigDecimal exact, SourceChar at) {
        BigDecimal number = nearest(exact);
        BigDecimal shortest = number.round(new MathContext(SAFE_DIGITS, RoundingMode.HALF_EVEN));
        for (int digits = SAFE_DIGITS + 1; nearest(shortest).compareTo(number) != 0; digits++) {
            shortest = number.round(new MathContext(digits, RoundingMode.HALF_EVEN));
        }
        return Scalar.computed(Primitive.NUMBER, shortest.stripTrailingZeros().toPlainString(), at);
    }

    static BigDecimal quotient(BigDecimal dividend, BigDecimal divisor) {
        DoubtException.unless(divisor.signum() != 0);
        return nearest(dividend.divide(divisor, new MathContext(BITS)));
    }

    static BigDecimal remainder(BigDecimal dividend, BigDecimal divisor) {
        return dividend.subtract(
                nearest(divisor.multiply(quotient(dividend, divisor).setScale(0, RoundingMode.DOWN))));
    }

    private static BigDecimal nearest(BigDecimal exact) {
        DoubtException.unless(exact.signum() == 0 || Math.abs(exact.precision() - exact.scale()) <= MAX_MAGNITUDE);
        BigDecimal whole = exact.setScale(0, RoundingMode.DOWN);
        if (whole.compareTo(exact) == 0) {
            return whole;
        }
        int bitsOfScaled = exact.abs().multiply(TWO.pow(BITS)).toBigInteger().bitLength();
        BigDecimal scale = TWO.pow(2 * BITS - bitsOfScaled);
        return exact.multiply(scale).setScale(0, RoundingMode.HALF_EVEN).divide(scale);
    }
}
