package sparkfit.facts;

import java.util.LinkedHashMap;
import java.util.Map;
import sparkfit.facts.sizing.Bisect;
import sparkfit.spark.Container;
import sparkfit.spark.Key;
import sparkfit.spark.Reading;
import sparkfit.spark.Settings;
import sparkfit.spark.Size;

/** The process that the cluster places before any executor: the driver, or in YARN's client mode its master. */
public record Driver(Shape shape, Container container) {
    public String name() {
        return inCluster() ? "driver" : "application master";
    }

    public String heapKey() {
        return (inCluster() ? Key.DRIVER_HEAP : Key.MASTER_HEAP).id();
    }

    public double cores() {
        return container.milliCores() / 1000.0;
    }

    public long containerMiB() {
        return shape.scheduler().grantedMiB(container);
    }

    /** Whether its size alone keeps every executor from starting. */
    public boolean tooLarge() {
        return shape.granted() == 0
                && !leavesRoom(container, smallestExecutor())
                && leavesRoom(smallest(), smallestExecutor());
    }

    /** Whether the shape's driver could have this heap and still leave the job an executor. */
    public static boolean couldHave(Shape shape, long heapMiB) {
        Container container = shape.driver();
        if (container == null || !shape.settings().deployment().clusterMode()) {
            return true;
        }
        Driver driver = new Driver(shape, container);
        return driver.leavesRoom(driver.withHeap(container, heapMiB), driver.neighbour());
    }

    /** The settings that shrink it just enough to be placed beside an executor. */
    public Map<String, String> shrunk(double heapCapMiB, double stepMiB) {
        Container executor = neighbour();
        Map<String, String> edits = new LinkedHashMap<>();
        Container small = smallest();
        long milliCores = container.milliCores();
        if (!leavesRoom(withCpu(small, milliCores), executor)) {
            long cores = Bisect.largest(
                    1, milliCores / 1000, each -> shape.scheduler().room(executor, withCpu(small, each * 1000)) > 0);
            milliCores = cores * 1000;
            Key key = inCluster() ? Key.DRIVER_CORES : Key.MASTER_CORES;
            edits.put(
                    (settings().states(Key.DRIVER_CPU_REQUEST) ? Key.DRIVER_CPU_REQUEST : key).id(),
                    Long.toString(cores));
        }
        Container narrowed = withCpu(container, milliCores);
        if (!leavesRoom(withHeap(narrowed, small.heapMiB()), executor)) {
            // The stated overhead is too large by itself. Once it is mended, the heap is looked at again.
            edits.put(
                    overheadKey().id(), Size.format(Container.defaultDriverOverhead(settings(), container.heapMiB())));
        } else if (!leavesRoom(narrowed, executor)) {
            long heap = Bisect.largest(
                    small.heapMiB(),
                    Math.min(container.heapMiB(), (long) heapCapMiB),
                    each -> leavesRoom(withHeap(narrowed, each), executor));
            edits.put(heapKey(), Size.format(Math.max(small.heapMiB(), heap - heap % (long) stepMiB)));
        }
        return edits;
    }

    private boolean inCluster() {
        return settings().deployment().clusterMode();
    }

    private Settings settings() {
        return shape.settings();
    }

    private Key overheadKey() {
        return inCluster() ? Key.DRIVER_OVERHEAD : Key.MASTER_OVERHEAD;
    }

    private boolean leavesRoom(Container driver, Container executor) {
        return shape.scheduler().grants(executor, driver) > 0;
    }

    /** The job's own executor where any driver leaves room for it, else the smallest. */
    private Container neighbour() {
        return leavesRoom(smallest(), shape.executor()) ? shape.executor() : smallestExecutor();
    }

    private Container smallest() {
        long heap = inCluster() ? shape.config().leastHeapMiB("driver") : Reading.MIN_HEAP_MIB;
        return new Container(
                1, Math.min(1000, container.milliCores()), heap, Container.defaultDriverOverhead(settings(), heap), 0);
    }

    private Container smallestExecutor() {
        long heap = Reading.MIN_HEAP_MIB;
        return new Container(1, 1000, heap, Container.defaultOverhead(settings(), heap), 0);
    }

    private Container withHeap(Container driver, long heapMiB) {
        return driver.withMemory(
                heapMiB,
                settings().states(overheadKey())
                        ? driver.overheadMiB()
                        : Container.defaultDriverOverhead(settings(), heapMiB));
    }

    private static Container withCpu(Container driver, long milliCores) {
        return new Container(driver.cores(), milliCores, driver.heapMiB(), driver.overheadMiB(), 0);
    }
}
