package sparkfit.sizing;

import java.util.List;
import sparkfit.facts.OneOf;
import sparkfit.facts.Terms;
import sparkfit.rules.Trace;

/**
 * The recipe so far.
 *
 * @param after the last step taken, in the words of the rule that took it
 */
public record Recipe(@OneOf(Terms.RECIPE_STEP) String after, Layout layout) implements Trace.Detailed {
    /** The last step, and one of a team's own, is followed by none and so gives itself. */
    public String nextStep() {
        List<String> steps = Terms.RECIPE_STEP.builtIn();
        int next = steps.indexOf(after) + 1;
        return next == 0 || next == steps.size() ? after : steps.get(next);
    }

    @Override
    public String toString() {
        return layout.toString();
    }
}
