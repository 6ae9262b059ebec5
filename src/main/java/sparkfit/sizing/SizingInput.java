package sparkfit.sizing;

import sparkfit.facts.Need;
import sparkfit.facts.Shape;

/**
 * What every proposal starts from.
 *
 * @param basis the job's own shape
 * @param need all that the rules have found the executors to need
 */
public record SizingInput(Shape basis, Need need, Rounding rounding) {
    public boolean sized() {
        return basis.config().sized();
    }

    public SizingTarget target(double shavePercent) {
        return SizingTarget.keeping(basis, need, rounding, shavePercent);
    }
}
