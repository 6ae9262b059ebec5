package sparkfit.spark;

/**
 * How many executors a job asks for.
 *
 * @param start those requested at once
 * @param ceiling the most it will ever hold, or {@link #UNBOUNDED}
 */
public record Demand(boolean dynamic, long start, long ceiling) {
    public static final long UNBOUNDED = Integer.MAX_VALUE;

    public static Demand of(Settings settings, int cores) {
        long byCores = settings.states(Key.CORES_MAX) ? settings.whole(Key.CORES_MAX) / cores : UNBOUNDED;
        if (settings.flag(Key.DYNAMIC)) {
            long instances = settings.states(Key.INSTANCES) ? settings.whole(Key.INSTANCES) : 0;
            long start = Math.max(
                    instances, Math.max(settings.whole(Key.MIN_EXECUTORS), settings.whole(Key.INITIAL_EXECUTORS)));
            return new Demand(true, Math.min(start, byCores), Math.min(settings.whole(Key.MAX_EXECUTORS), byCores));
        }
        if (settings.deployment().manager().handsOutCores()) {
            return new Demand(false, byCores == UNBOUNDED ? 0 : byCores, byCores);
        }
        long instances = Math.max(0, settings.whole(Key.INSTANCES));
        return new Demand(false, instances, Math.min(instances, UNBOUNDED - 1));
    }

    /** The key that sets the ceiling. */
    public static Key key(Settings settings) {
        if (settings.flag(Key.DYNAMIC)) {
            return settings.states(Key.CORES_MAX) && !settings.states(Key.MAX_EXECUTORS)
                    ? Key.CORES_MAX
                    : Key.MAX_EXECUTORS;
        }
        return settings.deployment().manager().handsOutCores() ? Key.CORES_MAX : Key.INSTANCES;
    }

    public boolean bounded() {
        return ceiling != UNBOUNDED;
    }
}
