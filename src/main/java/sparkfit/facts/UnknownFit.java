package sparkfit.facts;

/**
 * Present where it cannot be told what the cluster would place. No fit is then claimed.
 *
 * @param cure what the user can do to have the fit checked, as a clause
 * @param eachPodMayCostMore whether something unknown may come with every executor, or keep executors apart
 */
public record UnknownFit(String cure, boolean eachPodMayCostMore) {}
