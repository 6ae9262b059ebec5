package sparkfit.conformance.model;

/**
 * What a job asks of the manager.
 *
 * @param driver the driver or application master; null when it runs outside the cluster
 * @param start the executors asked for at once
 * @param ceiling the most that it will ask for; {@link Integer#MAX_VALUE} with no limit
 */
public record Demand(Resources driver, Resources executor, int start, int ceiling) {}
