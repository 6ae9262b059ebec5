package sparkfit.facts;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sparkfit.spark.Container;
import sparkfit.spark.Demand;
import sparkfit.spark.HeapRegions;
import sparkfit.spark.Key;
import sparkfit.spark.Manager;
import sparkfit.spark.Resizing;
import sparkfit.spark.Resources;
import sparkfit.spark.Scheduler;
import sparkfit.spark.Settings;
import sparkfit.spark.Size;
import sparkfit.spark.WholeWorkers;

/**
 * A size and number of executors, and what the cluster makes of them. Another shape is read from the settings that
 * would be written for it, so what the rules judge is what the job gets.
 */
public final class Shape {
    private final Config config;
    private final Scheduler scheduler;
    private final Settings settings;
    private final Container executor;
    private final @Nullable Container driver;
    private final Demand demand;
    private final long granted;
    private final long room;

    /** The job's own shape. */
    public Shape(Config config, Scheduler scheduler) {
        this(config, scheduler, config.settings());
    }

    private Shape(Config config, Scheduler scheduler, Settings settings) {
        this.config = config;
        this.scheduler = scheduler;
        this.settings = settings;
        driver = config.cluster().reach().driverApart() ? null : Container.driver(settings);
        if (WholeWorkers.applyTo(settings)) {
            WholeWorkers workers = WholeWorkers.of(settings, scheduler);
            executor = Container.executor(settings, workers.cores());
            demand = settings.flag(Key.DYNAMIC) ? Demand.of(settings, 1) : new Demand(false, 0, Demand.UNBOUNDED);
            granted = workers.executors();
            room = granted;
        } else {
            executor = Container.executor(settings, (int) settings.whole(Key.CORES));
            demand = Demand.of(settings, executor.cores());
            granted = scheduler.grants(executor, driver);
            room = scheduler.allocation().countsCores() ? granted : scheduler.room(executor, driver);
        }
    }

    public int cores() {
        return executor.cores();
    }

    public long heapMiB() {
        return executor.heapMiB();
    }

    public long overheadMiB() {
        return executor.overheadMiB();
    }

    /** What the manager books for one executor, after rounding. */
    public long containerMiB() {
        return scheduler.grantedMiB(executor);
    }

    /** The count asked for: under dynamic allocation the ceiling, or with none, what the cluster holds. */
    public long executors() {
        if (demand.bounded()) {
            return demand.ceiling();
        }
        return fitKnown() ? granted : Math.max(1, demand.start());
    }

    /** How many of {@link #executors} the cluster grants. */
    public long placed() {
        return Math.min(executors(), granted);
    }

    /** The tasks that the placed executors run at once. */
    public long slots() {
        return placed() * slotsPerExecutor();
    }

    /** Whether this is the shape that the job has now. */
    public boolean current() {
        return settings == config.settings();
    }

    public int taskCpus() {
        return (int) settings.whole(Key.TASK_CPUS);
    }

    public long slotsPerExecutor() {
        return cores() / taskCpus();
    }

    public double heapPerSlotMiB() {
        return (double) heapMiB() / Math.max(1, slotsPerExecutor());
    }

    public double overheadPerSlotMiB() {
        return (double) overheadMiB() / Math.max(1, slotsPerExecutor());
    }

    /** The overhead that Spark would give this heap if the job stated none. */
    public long defaultOverheadMiB() {
        return Container.defaultOverhead(settings, heapMiB());
    }

    /** False on standalone, which books the heap alone. */
    public boolean booksOverhead() {
        return !settings.deployment().on(Manager.STANDALONE);
    }

    /** The memory set aside for Python workers beside the overhead. */
    public long pythonMiB() {
        return settings.deployment().booksPythonMemory() ? settings.whole(Key.PYSPARK_MEMORY) : 0;
    }

    /** The overhead and PySpark's memory, as a share of the heap. */
    public double besideHeapPercent() {
        return percent(overheadMiB() + pythonMiB(), heapMiB());
    }

    public boolean statesOverhead() {
        return settings.states(Container.overheadKey(settings.deployment()));
    }

    /** The pool that execution and storage share. */
    public double unifiedMiB() {
        return regions().unifiedMiB();
    }

    /** The heap that would give a pool of this size. */
    public double heapForUnified(double unifiedMiB) {
        return HeapRegions.heapFor(settings, unifiedMiB);
    }

    /** Whether the job states no cores, so that the manager shares them out among one executor per worker. */
    public boolean wholeWorkers() {
        return WholeWorkers.applyTo(settings);
    }

    public boolean dynamic() {
        return demand.dynamic();
    }

    /** Whether the job sets a limit to its executors. */
    public boolean bounded() {
        return demand.bounded() || settings.states(Key.CORES_MAX);
    }

    /** The executors that must be placed when the job starts; at least one. */
    public long startExecutors() {
        return Math.max(1, demand.start());
    }

    /** The key that sets {@link #executors}. */
    public String countKey() {
        return Demand.key(settings).id();
    }

    /** False when the nodes are unknown; every executor then counts as placed. */
    public boolean fitKnown() {
        return !scheduler.pools().isEmpty();
    }

    /** The most executors of this size that the manager would grant beside the driver. */
    public long granted() {
        return granted;
    }

    /** As {@link #granted}, with no core booked twice. YARN by default grants more. */
    public long room() {
        return room;
    }

    /** The slots that run with a core of their own. */
    public long usableSlots() {
        return Math.min(executors(), places()) * slotsPerExecutor();
    }

    /** Whether it asks for more executors than today's nodes have room for, on a cluster that may add nodes. */
    public boolean outgrowsToday() {
        return config.cluster().mayGrow() && fitKnown() && granted > 0 && Math.max(demand.start(), executors()) > room;
    }

    /** As {@link #places()}; but where nodes may be added, only a quota is a limit. */
    public long attainable() {
        return outgrowsToday()
                ? Math.max(
                        places(),
                        new Scheduler(List.of(), scheduler.allocation(), scheduler.quota()).room(executor, driver))
                : places();
    }

    /** Whether every executor asked for at the start is placed, if need be on nodes still to come. */
    public boolean fits() {
        return startExecutors() <= granted || startExecutors() <= attainable();
    }

    /** Whether not one such executor can be placed, even on an empty cluster. */
    public boolean tooLarge() {
        return granted == 0 && scheduler.grants(executor, null) == 0;
    }

    public boolean tooMuchMemory() {
        return executor.totalMiB() > largestContainer().memoryMiB();
    }

    /** Whether the pod requests CPU beyond its cores, and too much to be placed whatever its memory. */
    public boolean requestsTooMuchCpu() {
        long milliCores = executor.milliCores() * Math.max(cores(), taskCpus()) / cores();
        return requestedCores() > cores() && scheduler.grants(new Container(1, milliCores, 1, 0, 0), driver) == 0;
    }

    /** Whether it would fit if the nodes kept nothing for their systems. */
    public boolean fitsUnreserved(Cluster cluster) {
        return Reserve.NOTHING.schedulerOf(cluster).room(executor, driver) >= startExecutors();
    }

    /** Whether the count, or the cores to be shared out, come to no executor at all. */
    public boolean asksForNone() {
        return demand.ceiling() == 0;
    }

    /** The least heap that starts: Spark's minimum, or the job's -Xms. */
    public long leastHeapMiB() {
        return config.leastExecutorHeapMiB();
    }

    /** The cores that are left over after the last task. */
    public int idleCores() {
        return cores() % taskCpus();
    }

    /** The most cores that an executor of this job can be given. */
    public long mostCores() {
        return config.held().contains(Key.CORES)
                ? cores()
                : Math.max(1, (long) (largestContainer().cores() * Math.max(1, cores() / requestedCores())));
    }

    /** The pod's CPU limit; infinite where there is none. */
    public double cpuLimit() {
        return settings.states(Key.CPU_LIMIT) ? settings.number(Key.CPU_LIMIT) / 1000 : Double.POSITIVE_INFINITY;
    }

    /** The executors asked for, as a share of those that there is room for. */
    public double roomUsedPercent() {
        return room == 0 ? 100 : percent(executors(), room);
    }

    /** The unused share of the cores or the memory, whichever is larger. */
    public double unusedPercent() {
        return 100 - Math.min(corePercent(), memoryPercent());
    }

    /** The most that one container can get, in memory and in cores. */
    public Resources largestContainer() {
        Resources maximum = scheduler.allocation().maximum();
        return new Resources(
                Math.min(maximum.milliCores(), scheduler.quota().milliCores()),
                Math.min(maximum.memoryMiB(), scheduler.quota().memoryMiB()));
    }

    /** The cores that placement counts for one executor; on Kubernetes, its request. */
    public double requestedCores() {
        return executor.milliCores() / 1000.0;
    }

    /** The share of the usable cores that the placed executors take. */
    public double corePercent() {
        return percent(placed() * executor.milliCores(), scheduler.total().milliCores());
    }

    /** The share of the usable memory that the placed executors take. */
    public double memoryPercent() {
        return percent(placed() * containerMiB(), scheduler.total().memoryMiB());
    }

    /** The sum that makes up the request, such as {@code 19g heap + 2g overhead}. */
    public String memoryParts() {
        return Size.format(heapMiB()) + " heap"
                + (booksOverhead() ? " + " + Size.format(overheadMiB()) + " overhead" : "")
                + part(executor.extrasMiB() - pythonMiB(), "off-heap") + part(pythonMiB(), "PySpark");
    }

    /** Whether some wider size in the range keeps each task's memory, stays under the cap and keeps enough slots. */
    public boolean canWiden(double fewestCores, double mostCores, double heapCapMiB, double slotsKeptPercent) {
        long slotsNow = Math.max(1, slotsPerExecutor());
        for (int cores = (int) Math.max(fewestCores, cores() + 1.0); cores <= mostCores; cores++) {
            long slots = cores / taskCpus();
            if (cores % taskCpus() == 0 && heapPerSlotMiB() * slots <= heapCapMiB) {
                Container wider = new Container(
                        cores,
                        executor.milliCores() * cores / cores(),
                        heapMiB() * slots / slotsNow,
                        overheadMiB() * slots / slotsNow,
                        executor.extrasMiB() * slots / slotsNow);
                if (scheduler.room(wider, driver) * slots * 100 >= usableSlots() * slotsKeptPercent) {
                    return true;
                }
            }
        }
        return false;
    }

    public Shape withCores(int cores) {
        return with(resizing().cores(cores(), cores));
    }

    /** The settings that give each task this many cores, and each executor as many tasks as it has now. */
    public Map<String, String> withTaskCpus(long cpus) {
        Settings narrowed = resizing().taskCpus(cores(), cpus);
        Map<String, String> edits = new LinkedHashMap<>(Map.of(Key.TASK_CPUS.id(), Long.toString(cpus)));
        for (Key key : List.of(Key.CORES, Key.CORES_MAX, Key.CPU_REQUEST, Key.CPU_LIMIT)) {
            if (!narrowed.agreesWith(settings, key)) {
                edits.put(key.id(), key.write(narrowed.number(key)));
            }
        }
        return edits;
    }

    public Shape withMemory(long heapMiB, long overheadMiB) {
        return with(resizing().memory(heapMiB, overheadMiB));
    }

    /** Off-heap and PySpark memory at a fraction of their size. */
    public Shape withExtras(long numerator, long denominator) {
        return with(resizing().extras(numerator, denominator));
    }

    public Shape withExecutors(long executors) {
        return with(resizing().ceiling(cores(), executors));
    }

    /** As many as fill the nodes. A job that may grow with its cluster gets no ceiling from today's nodes. */
    public Shape filling(long executors) {
        Cluster cluster = config.cluster();
        boolean growing = cluster.mayGrow()
                && !cluster.sharedWithOthers()
                && dynamic()
                && (!bounded() || config.fromPlatform(countKey()));
        return growing ? this : withExecutors(executors);
    }

    /** The same executors, and no more of them at the start than the cluster has room for. */
    public Shape withinRoom() {
        long places = attainable();
        if (places == 0 || demand.start() <= places) {
            return this;
        }
        return dynamic() ? with(resizing().startAtMost(places)) : withExecutors(places);
    }

    /** {@link #places(Container)} for its own executor. */
    public long places() {
        return room > 0 ? room : Math.min(1, granted);
    }

    /** The room for such executors. Where only the driver's core stands in the way of a first one, that one counts. */
    public long places(Container other) {

        long otherRoom = scheduler.room(other, driver);
        return otherRoom > 0 ? otherRoom : Math.min(1, scheduler.grants(other, driver));
    }

    public Config config() {
        return config;
    }

    public Scheduler scheduler() {
        return scheduler;
    }

    public Settings settings() {
        return settings;
    }

    public Container executor() {
        return executor;
    }

    public @Nullable Container driver() {
        return driver;
    }

    public HeapRegions regions() {
        return HeapRegions.of(settings, heapMiB());
    }

    @Override
    public String toString() {
        return executors() + " x " + cores() + (cores() == 1 ? " core, " : " cores, ") + memoryParts();
    }

    private Resizing resizing() {
        return new Resizing(settings, config.held());
    }

    private Shape with(Settings other) {
        return new Shape(config, scheduler, other);
    }

    private static String part(long mib, String name) {
        return mib > 0 ? " + " + Size.format(mib) + " " + name : "";
    }

    private static double percent(long part, long whole) {
        return whole == 0 ? 0 : 100.0 * part / whole;
    }
}
