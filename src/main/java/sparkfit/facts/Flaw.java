package sparkfit.facts;

/**
 * A mistake in a command that keeps spark-submit from starting the job.
 *
 * @param word the word that is at fault
 * @param description what is wrong, as a clause
 */
public record Flaw(String word, String description, Origin origin) {}
