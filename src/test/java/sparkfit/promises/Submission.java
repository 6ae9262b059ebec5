package sparkfit.promises;

import static sparkfit.promises.Keys.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What Spark makes of a job's settings, worked out apart from the product. Sizes are MiB; -1 is a refused value. */
final class Submission {
    static final long UNBOUNDED = Integer.MAX_VALUE;
    private static final Pattern SIZE = Pattern.compile("(\\d+)(?:([mg])b?)?");
    private static final Pattern XMS = Pattern.compile("-Xms(\\S+)");

    private final Scenario job;
    private final Site site;
    private final Map<String, String> conf;

    Submission(Scenario job) {
        this.job = job;
        site = job.site();
        conf = new HashMap<>(site.defaults());
        conf.putAll(job.conf());
    }

    /** Whether Spark parses every value that it reads. */
    boolean readable() {
        return heap() > 0
                && !text(HEAP).matches("\\d+")
                && statedOverhead() >= 0
                && size(OVERHEAD, 0) >= 0
                && whole(CORES, 1) > 0
                && (whole(INSTANCES, 0) >= 0 || (dynamic() && text(INSTANCES).matches("-\\d+")))
                && size(DRIVER_HEAP, 1024) > 0
                && ((job.clusterMode() && !site.is("kubernetes"))
                        || !text(DRIVER_HEAP).endsWith("b"))
                && text(DYNAMIC).matches("true|false|")
                && decimal(FRACTION, 0.6) <= 1;
    }

    /** Why the job does not start, whatever room the cluster has. */
    List<String> refusals() {
        if (!readable()) {
            return List.of("a value cannot be read");
        }
        long most = whole(MAX, UNBOUNDED);
        boolean tracks = site.release() >= 30 && flag(TRACKING, site.release() >= 34);
        boolean noService = site.is("kubernetes") || site.shuffleService().equals("false");
        List<String> refusals = new ArrayList<>();
        Map.of(
                        "Mesos is gone", site.is("mesos") && site.release() >= 40,
                        "heap too small", heap() < leastHeap() || size(DRIVER_HEAP, 1024) < 450,
                        "no slot", slotsEach() == 0,
                        "no executor", ceiling() == 0 || (!dynamic() && whole(INSTANCES, 1) == 0),
                        "-Xmx", text(JAVA_OPTIONS).contains("-Xmx"),
                        "off-heap of 0", flag(OFF_HEAP, false) && size(OFF_HEAP_SIZE, 0) == 0,
                        "CPU limit", site.is("kubernetes") && milli(CPU_LIMIT, UNBOUNDED) < milliCores(),
                        "bounds", dynamic() && (site.handsOutCores() ? whole(MIN, 0) : initial()) > most,
                        "shuffle files", dynamic() && !tracks && !flag(SERVICE, false),
                        "no shuffle service", flag(SERVICE, false) && noService)
                .forEach((reason, holds) -> {
                    if (holds) {
                        refusals.add(reason);
                    }
                });
        return refusals;
    }

    boolean runs() {
        return refusals().isEmpty() && Math.max(1, start()) <= granted();
    }

    /** With no cores stated, standalone and Mesos give an executor a whole worker, so it has no one width. */
    boolean wholeWorkers() {
        return site.handsOutCores() && !has(CORES);
    }

    /** Whether the job states its cores, or anyone its memory or a count that has effect. */
    boolean sized() {
        return job.conf().containsKey(CORES)
                || has(HEAP)
                || (site.handsOutCores() && has(CORES_MAX))
                || (has(INSTANCES) && (dynamic() || !site.handsOutCores()))
                || (dynamic() && (has(MIN) || has(INITIAL) || has(MAX)));
    }

    long cores() {
        return whole(CORES, 1);
    }

    long taskCpus() {
        return whole(TASK_CPUS, 1);
    }

    long slotsEach() {
        return cores() / taskCpus();
    }

    long milliCores() {
        return site.is("kubernetes") ? milli(CPU_REQUEST, cores() * 1000) : cores() * 1000;
    }

    long heap() {
        return size(HEAP, 1024);
    }

    long leastHeap() {
        Matcher initial = XMS.matcher(text(JAVA_OPTIONS));
        return Math.max(450, initial.find() ? mebibytes(initial.group(1)) : 0);
    }

    long overhead() {
        long floor = site.release() >= 40 && !site.handsOutCores() ? size(MIN_OVERHEAD, 384) : 384;
        double factor = site.release() >= 33 ? decimal(FACTOR, managersFactor()) : managersFactor();
        return statedOverhead() != 0 || site.is("standalone")
                ? statedOverhead()
                : Math.max(floor, (long) (factor * heap()));
    }

    /** The off-heap and PySpark memory that the manager books. */
    long extras() {
        boolean offHeap = (site.is("yarn") && site.release() >= 30) || (site.is("kubernetes") && site.release() >= 31);
        boolean python = site.is("yarn") || (site.is("kubernetes") && job.clusterMode());
        return (offHeap && flag(OFF_HEAP, false) ? size(OFF_HEAP_SIZE, 0) : 0)
                + (python && job.language().equals("python") ? size(PYSPARK, 0) : 0);
    }

    long container() {
        return placement().booked(request().memoryMiB());
    }

    boolean dynamic() {
        return flag(DYNAMIC, false);
    }

    /** The executors asked for at once. */
    long start() {
        if (wholeWorkers() && !dynamic()) {
            return 0;
        }
        return dynamic() ? Math.min(initial(), byCores()) : ceiling() == UNBOUNDED ? 0 : ceiling();
    }

    long ceiling() {
        if (dynamic()) {
            return Math.min(whole(MAX, UNBOUNDED), byCores());
        }
        return site.handsOutCores() ? byCores() : whole(INSTANCES, 2);
    }

    long executors() {
        return ceiling() == UNBOUNDED ? granted() : ceiling();
    }

    long placed() {
        return Math.min(executors(), granted());
    }

    long granted() {
        return placement().executors(request(), !site.is("yarn") || site.yarn().countsCores());
    }

    /** The executors that fit with no core booked twice. */
    long room() {
        return roomFor(request());
    }

    long roomFor(Placement.Request executor) {
        return placement().executors(executor, true);
    }

    long partitions() {
        return whole(PARTITIONS, 200);
    }

    boolean has(String key) {
        return conf.containsKey(key);
    }

    String text(String key) {
        return conf.getOrDefault(key, "");
    }

    private Placement.Request request() {
        return new Placement.Request(milliCores(), heap() + overhead() + extras());
    }

    private Placement placement() {
        if (!job.clusterMode()) {
            return new Placement(site, site.is("yarn") ? List.of(new Placement.Request(1000, 512 + 384)) : List.of());
        }
        long heap = size(DRIVER_HEAP, 1024);
        long overhead =
                site.is("standalone") ? 0 : size(DRIVER_OVERHEAD, Math.max(384, (long) (managersFactor() * heap)));
        long milliCores = milli(DRIVER_CPU_REQUEST, whole(DRIVER_CORES, 1) * 1000);
        return new Placement(site, List.of(new Placement.Request(milliCores, heap + overhead)));
    }

    private double managersFactor() {
        boolean nonJvmPod = job.clusterMode() && !job.language().equals("jvm");
        return site.is("kubernetes") ? decimal(POD_FACTOR, nonJvmPod ? 0.4 : 0.1) : 0.1;
    }

    private long statedOverhead() {
        if (site.handsOutCores()) {
            return site.is("mesos") ? whole(MESOS_OVERHEAD, 0) : 0;
        }
        return size(OVERHEAD, size(OLD_OVERHEAD, 0));
    }

    private long initial() {
        return Math.max(whole(INSTANCES, 0), Math.max(whole(MIN, 0), whole(INITIAL, 0)));
    }

    private long byCores() {
        return site.handsOutCores() && has(CORES_MAX) ? whole(CORES_MAX, 0) / cores() : UNBOUNDED;
    }

    private boolean flag(String key, boolean unset) {
        return has(key) ? text(key).equals("true") : unset;
    }

    private long whole(String key, long unset) {
        return !has(key) ? unset : text(key).matches("\\d+") ? Long.parseLong(text(key)) : -1;
    }

    private double decimal(String key, double unset) {
        return has(key) ? Double.parseDouble(text(key)) : unset;
    }

    private long milli(String key, long unset) {
        return text(key).endsWith("m")
                ? Long.parseLong(text(key).replace("m", ""))
                : Math.round(decimal(key, unset / 1000.0) * 1000);
    }

    private long size(String key, long unset) {
        return has(key) ? mebibytes(text(key)) : unset;
    }

    private static long mebibytes(String text) {
        Matcher parts = SIZE.matcher(text.toLowerCase(Locale.ROOT));
        return parts.matches() ? Long.parseLong(parts.group(1)) * ("g".equals(parts.group(2)) ? 1024 : 1) : -1;
    }
}
