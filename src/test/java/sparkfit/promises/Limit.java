package sparkfit.promises;

import java.util.Locale;
import java.util.function.Predicate;

/** The team's rules in {@code limits.drl}, said again in the oracle's terms. A job's label selects one. */
enum Limit {
    MOST_CORES(job -> job.cores() <= 4),
    LEAST_CORES(job -> job.cores() >= 4),
    HEAP(job -> job.heap() <= 12 * 1024),
    REQUIRED_HEAP(job -> job.heap() == 8 * 1024),
    HEAP_RANGE(job -> job.heap() >= 6 * 1024 && job.heap() <= 10 * 1024),
    OVERHEAD(job -> job.overhead() <= 2048),
    LEAST_OVERHEAD(job -> job.overhead() == 0 || job.overhead() >= 3072),
    EXECUTORS(job -> job.executors() <= 10),
    REQUIRED_KEY(job -> job.text("spark.eventLog.enabled").equals("true")),
    REQUIRED_CORES(job -> job.text(Keys.CORES).equals("4")),
    FORBIDDEN_OVERHEAD(job -> !job.has(Keys.OVERHEAD));

    @SuppressWarnings("ImmutableEnumChecker") // Each is a lambda without state.
    private final Predicate<Submission> passes;

    Limit(Predicate<Submission> passes) {
        this.passes = passes;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean passes(Submission job) {
        return passes.test(job);
    }
}
