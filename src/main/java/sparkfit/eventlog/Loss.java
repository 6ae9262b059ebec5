package sparkfit.eventlog;

import java.util.regex.Pattern;

/** Why an executor or a task was lost. If several reasons apply, the one declared last here wins. */
enum Loss {
    NONE,
    RELEASED,
    UNEXPLAINED,
    TAKEN_AWAY,
    /** Exit code 52, which any OutOfMemoryError causes. */
    MEMORY_EXIT,
    /** Direct buffers, Metaspace, threads, virtual memory or Python's memory ran out, which more heap does not cure. */
    OTHER_MEMORY,
    HEAP,
    KILLED_FOR_MEMORY;

    private static final Pattern RELEASE =
            anyOf("killed by driver", "explicit termination request", "spark scale down", "after Application shutdown");
    private static final Pattern TAKEN = anyOf(
            "was preempted",
            "because of a YARN event",
            "released on a \\*lost\\* node",
            "decommission",
            "deleted by a user or the framework",
            "was not found in the cluster");
    private static final Pattern KILL =
            anyOf("(exceeding|beyond) physical memory limits", "beyond the 'PHYSICAL' memory limit", "OOMKilled");
    private static final Pattern OLD_KILL = anyOf("exceeding memory limits.{0,80}physical memory used");
    private static final Pattern HEAP_ERROR = anyOf(
            "java\\.lang\\.OutOfMemoryError: (Java heap space|GC overhead limit exceeded)", "SparkOutOfMemoryError");
    private static final Pattern OTHER_ERROR =
            anyOf("java\\.lang\\.OutOfMemoryError", "OutOfDirectMemoryError", "\\b(_Array|Arrow)?MemoryError");
    private static final Pattern VIRTUAL_KILL = anyOf("virtual memory (limits|used)", "'VIRTUAL' memory limit");
    private static final Pattern EXIT_52 = anyOf("(exit status|exit code|exited with code)(:| is)? 52\\b");

    /** From the reason that the cluster manager gave for an executor's end. */
    static Loss ofExecutor(String reason) {
        if (RELEASE.matcher(reason).find()) {
            return RELEASED;
        }
        if (KILL.matcher(reason).find() || OLD_KILL.matcher(reason).find()) {
            return KILLED_FOR_MEMORY;
        }
        if (TAKEN.matcher(reason).find()) {
            return TAKEN_AWAY;
        }
        Loss thrown = VIRTUAL_KILL.matcher(reason).find() ? OTHER_MEMORY : ofException(reason);
        return thrown != NONE ? thrown : EXIT_52.matcher(reason).find() ? MEMORY_EXIT : UNEXPLAINED;
    }

    /** From an exception as Java prints it, with its causes. */
    static Loss ofException(String trace) {
        if (!trace.contains("MemoryError")) {
            return NONE;
        }
        if (HEAP_ERROR.matcher(trace).find()) {
            return HEAP;
        }
        return OTHER_ERROR.matcher(trace).find() ? OTHER_MEMORY : NONE;
    }

    Loss or(Loss other) {
        return compareTo(other) >= 0 ? this : other;
    }

    boolean ofMemory() {
        return compareTo(MEMORY_EXIT) >= 0;
    }

    boolean ofHeap() {
        return this == HEAP || this == MEMORY_EXIT;
    }

    private static Pattern anyOf(String... patterns) {
        return Pattern.compile(String.join("|", patterns), Pattern.CASE_INSENSITIVE);
    }
}
