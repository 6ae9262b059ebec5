package sparkfit.spark;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Writes a new executor size or count into the settings. Dependent keys change with it, and pinned keys never do. */
public record Resizing(Settings settings, Set<Key> pinned) {
    public static final List<Key> OVERHEAD_KEYS = List.of(
            Key.OVERHEAD,
            Key.OLD_OVERHEAD,
            Key.MESOS_OVERHEAD,
            Key.OVERHEAD_FACTOR,
            Key.MIN_OVERHEAD,
            Key.POD_OVERHEAD_FACTOR);
    public static final List<Key> START_KEYS = List.of(Key.INSTANCES, Key.MIN_EXECUTORS, Key.INITIAL_EXECUTORS);
    public static final List<Key> CEILING_KEYS = List.of(Key.CORES_MAX, Key.MAX_EXECUTORS);

    /** The keys to leave alone for these pins. The overhead's keys override each other, so one pin holds all. */
    public static Set<Key> held(Set<String> pins, boolean customResources, Deployment deployment) {
        Set<Key> held = EnumSet.noneOf(Key.class);
        for (String pin : pins) {
            Key key = Key.named(pin);
            if (key != null && Ignored.by(deployment, key) == null) {
                held.addAll(OVERHEAD_KEYS.contains(key) ? OVERHEAD_KEYS : List.of(key));
            }
        }
        if (customResources) {
            held.add(Key.CORES);
            held.addAll(START_KEYS);
            held.addAll(CEILING_KEYS);
        }
        return held;
    }

    /** Changes the cores. Each task keeps its CPU, off-heap and PySpark memory, and the job its starting slots. */
    public Settings cores(int from, int to) {
        Settings.Editor editor = settings.edit(pinned);
        if (pinned.contains(Key.CORES)) {
            return editor.result();
        }
        moveCores(editor, from, to);
        long slotsBefore = Math.max(1, from / settings.whole(Key.TASK_CPUS));
        long slotsAfter = Math.max(1, to / settings.whole(Key.TASK_CPUS));
        scaleExtras(editor, slotsAfter, slotsBefore);
        if (settings.flag(Key.DYNAMIC)) {
            START_KEYS.forEach(key -> editor.scale(key, slotsBefore, slotsAfter));
        }
        return editor.result();
    }

    /** The cores at which an executor runs as many tasks as now, when each takes {@code cpus}. */
    public Settings taskCpus(int cores, long cpus) {
        Settings.Editor editor = settings.edit(pinned);
        long slots = cores / settings.whole(Key.TASK_CPUS);
        if (slots > 0 && !pinned.contains(Key.CORES)) {
            moveCores(editor, cores, (int) (slots * cpus));
            if (settings.states(Key.CORES_MAX)) {
                long executors = Math.max(1, settings.whole(Key.CORES_MAX) / cores);
                editor.state(Key.CORES_MAX, (double) (executors * slots * cpus));
            }
        }
        return editor.result();
    }

    /** Another heap and overhead. The overhead stays unstated where Spark's default gives the same. */
    public Settings memory(long heapMiB, long overheadMiB) {
        Settings.Editor editor = settings.edit(pinned);
        editor.ensure(Key.HEAP, (double) heapMiB);
        Key key = Container.overheadKey(settings.deployment());
        if (!settings.deployment().on(Manager.STANDALONE)
                && (settings.states(key) || overheadMiB != Container.defaultOverhead(settings, heapMiB))) {
            editor.state(key, (double) overheadMiB);
        }
        return editor.result();
    }

    /** Off-heap and PySpark memory at a fraction of their size. */
    public Settings extras(long numerator, long denominator) {
        Settings.Editor editor = settings.edit(pinned);
        scaleExtras(editor, numerator, denominator);
        return editor.result();
    }

    /** Another count, which under dynamic allocation is the ceiling. */
    public Settings ceiling(int cores, long executors) {
        Settings.Editor editor = settings.edit(pinned);
        if (Demand.of(settings, cores).ceiling() != executors) {
            Key key = Demand.key(settings);
            if (key != Key.CORES_MAX) {
                editor.state(key, (double) (key == Key.MAX_EXECUTORS ? Math.max(executors, pinnedStart()) : executors));
            }
            if (key == Key.CORES_MAX
                    || (settings.states(Key.CORES_MAX) && settings.whole(Key.CORES_MAX) < executors * cores)) {
                editor.state(Key.CORES_MAX, (double) Math.min(executors * cores, Integer.MAX_VALUE));
            }
        }
        Settings result = editor.result();
        return result.flag(Key.DYNAMIC)
                ? new Resizing(result, pinned).startAtMost(result.whole(Key.MAX_EXECUTORS))
                : result;
    }

    /** Lowers the counts that dynamic allocation starts from. */
    public Settings startAtMost(long executors) {
        Settings.Editor editor = settings.edit(pinned);
        START_KEYS.forEach(key -> editor.limit(key, executors));
        return editor.result();
    }

    /** Spark refuses a ceiling below the count that it starts with. */
    private long pinnedStart() {
        long start = 0;
        for (Key key : START_KEYS) {
            start = pinned.contains(key) && settings.states(key) ? Math.max(start, settings.whole(key)) : start;
        }
        return start;
    }

    private void moveCores(Settings.Editor editor, int from, int to) {
        if (from != to || WholeWorkers.applyTo(settings)) {
            editor.state(Key.CORES, to);
        }
        editor.scale(Key.CPU_REQUEST, to, from);
        editor.scale(Key.CPU_LIMIT, to, from);
        // Kubernetes rejects a limit that falls below a pinned request.
        if (pinned.contains(Key.CPU_REQUEST)
                && editor.result().number(Key.CPU_LIMIT) < settings.number(Key.CPU_REQUEST)) {
            editor.state(Key.CPU_LIMIT, settings.number(Key.CPU_REQUEST));
        }
    }

    private void scaleExtras(Settings.Editor editor, long numerator, long denominator) {
        for (Key key : List.of(Key.OFF_HEAP_SIZE, Key.PYSPARK_MEMORY)) {
            if (settings.states(key) && Ignored.beside(settings, key) == null) {
                editor.scale(key, numerator, denominator);
            }
        }
    }
}
