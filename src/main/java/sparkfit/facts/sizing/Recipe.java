package sparkfit.facts.sizing;

/**
 * The recipe so far.
 *
 * @param after the last step taken, in the words of the rule that took it
 */
public record Recipe(String after, Layout layout) {}
