package sparkfit.sizing;

import sparkfit.facts.OneOf;
import sparkfit.facts.Terms;
import sparkfit.rules.Trace;

/**
 * The recipe so far.
 *
 * @param after the last step taken, in the words of the rule that took it
 */
public record Recipe(@OneOf(Terms.RECIPE_STEP) String after, Layout layout) implements Trace.Detailed {
    @Override
    public String toString() {
        return layout.toString();
    }
}
