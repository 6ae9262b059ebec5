package sparkfit.facts.sizing;

import sparkfit.facts.OneOf;
import sparkfit.facts.Terms;

/**
 * The recipe so far.
 *
 * @param after the last step taken, in the words of the rule that took it
 */
public record Recipe(@OneOf(Terms.RECIPE_STEP) String after, Layout layout) {}
