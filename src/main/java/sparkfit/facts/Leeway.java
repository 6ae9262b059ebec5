package sparkfit.facts;

/**
 * How far a job may depart from a rule of thumb before that is worth a warning.
 *
 * @param factor what the rule's threshold is stretched by; 1 for no leeway
 */
public record Leeway(double factor) {}
