package sparkfit.spark;

/** What the other containers in an executor's pod, and in the driver's, request beside Spark's own. */
public record Sidecars(Resources ofExecutor, Resources ofDriver) {
    public static final Sidecars NONE = new Sidecars(Resources.NONE, Resources.NONE);
}
