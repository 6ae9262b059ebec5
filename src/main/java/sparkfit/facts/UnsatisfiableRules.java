package sparkfit.facts;

/**
 * Every shape that was tried drew an objection from a team's rule.
 *
 * @param rules the ids of the rules that objected, as a list in words
 */
public record UnsatisfiableRules(String rules) {}
