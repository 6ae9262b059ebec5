package sparkfit.spark;

/** With no executor cores stated, standalone and Mesos start one executor per worker and share the cores out. */
public record WholeWorkers(int cores, long executors) {
    public static boolean applyTo(Settings settings) {
        return settings.deployment().manager().handsOutCores() && !settings.states(Key.CORES);
    }

    /** On mixed workers, {@code cores} is that of the widest executor. */
    public static WholeWorkers of(Settings settings, Scheduler scheduler) {
        Container smallest = Container.executor(settings, 1);
        long workers = 0;
        long widest = 0;
        for (Scheduler.Pool pool : scheduler.pools()) {
            if (scheduler.perNode(pool, smallest) > 0) {
                workers += pool.nodes();
                widest = Math.max(widest, pool.offer().milliCores() / 1000);
            }
        }
        if (workers == 0) {
            return new WholeWorkers(
                    (int) Math.max(1, scheduler.allocation().maximum().milliCores() / 1000), 0);
        }
        Container driver = Container.driver(settings);
        if (driver != null && scheduler.canFillANode(driver, smallest)) {
            workers--;
        }
        long executors = Math.min(workers, scheduler.grants(smallest, driver));
        if (settings.states(Key.CORES_MAX)) {
            long total = settings.whole(Key.CORES_MAX);
            widest = Math.min(widest, (total + Math.max(1, workers) - 1) / Math.max(1, workers));
            executors = Math.min(executors, total);
        }
        return new WholeWorkers((int) widest, executors);
    }
}
