package sparkfit.conformance.model;

/**
 * What the manager gives a job that asks for its ceiling.
 *
 * @param executors on mixed nodes, the fewest over all the groups that the driver can land in
 */
public record Grant(long containerMiB, int executors) {}
