package sparkfit.rules;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.ProblemException;

/**
 * Gives up on work in which a rule does not end. Java cannot stop a thread, so the work runs on a thread of its own
 * while the caller watches it, and every thread that it starts.
 */
public final class Watchdog {
    /** How long the rules may take over one version of one job. They need about a millisecond. */
    public static final Duration LIMIT = Duration.ofSeconds(20);

    private static final Duration TICK = Duration.ofMillis(250);

    /** A blocked rule looks like a busy machine, so it gets this many times the limit. */
    private static final int BLOCKED_FACTOR = 10;

    private static final InheritableThreadLocal<@Nullable Watchdog> CURRENT = new InheritableThreadLocal<>();

    private final Set<Watch> watches = ConcurrentHashMap.newKeySet();
    private final Duration limit;
    private volatile boolean gaveUp;

    private Watchdog(Duration limit) {
        this.limit = limit;
    }

    /**
     * Returns what the work returns, and throws what it throws.
     *
     * @throws ProblemException if a rule runs for longer than the limit; its thread is interrupted, and may go on
     */
    public static <T> T call(Duration limit, Supplier<T> work) {
        return CURRENT.get() == null ? new Watchdog(limit).supervise(work) : work.get();
    }

    /** Times this thread until the returned action is run. {@code blame} turns its stack into a problem. */
    public static Runnable watch(Function<StackTraceElement[], ProblemException> blame) {
        Watchdog watchdog = CURRENT.get();
        if (watchdog == null) {
            return () -> {};
        }
        Watch watch = new Watch(blame);
        watchdog.watches.add(watch);
        return () -> {
            watchdog.watches.remove(watch);
            if (watchdog.gaveUp) {
                throw new Abandoned();
            }
        };
    }

    private <T> T supervise(Supplier<T> work) {
        FutureTask<T> task = new FutureTask<>(() -> {
            CURRENT.set(this);
            return work.get();
        });
        Thread worker = new Thread(task, "sparkfit");
        worker.setDaemon(true);
        worker.start();
        try {
            while (true) {
                try {
                    return task.get(TICK.toMillis(), TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillWorking) {
                    requireProgress(worker);
                }
            }
        } catch (ExecutionException failure) {
            throw ExceptionUtils.asRuntimeException(failure.getCause());
        } catch (InterruptedException interrupted) {
            giveUp(worker);
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted while the rules ran");
        }
    }

    private void requireProgress(Thread worker) throws InterruptedException {
        for (Watch watch : watches) {
            if (watch.overruns(limit)) {
                ProblemException stuck = watch.blame.apply(watch.thread.getStackTrace());
                giveUp(worker);
                // An audit ends its report when it is interrupted.
                worker.join(TICK.multipliedBy(8).toMillis());
                throw stuck;
            }
        }
    }

    private void giveUp(Thread worker) {
        gaveUp = true;
        worker.interrupt();
    }

    /** One run of the rules. Only the time that its own thread spends counts, so a busy machine does no harm. */
    private static final class Watch {
        private final Thread thread = Thread.currentThread();
        private final Function<StackTraceElement[], ProblemException> blame;
        private int ticks;
        private int ticksAsleep;
        private long cpuAtFirstTick;

        Watch(Function<StackTraceElement[], ProblemException> blame) {
            this.blame = blame;
        }

        /** Asked once in each tick. */
        boolean overruns(Duration limit) {
            long cpu = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
            if (ticks++ == 0) {
                cpuAtFirstTick = cpu;
            }
            if (thread.getState() == Thread.State.TIMED_WAITING) {
                ticksAsleep++;
            }
            Duration spent = TICK.multipliedBy(ticksAsleep).plusNanos(cpu - cpuAtFirstTick);
            return spent.compareTo(limit) > 0
                    || TICK.multipliedBy(ticks).compareTo(limit.multipliedBy(BLOCKED_FACTOR)) > 0;
        }
    }

    /** Ends work that was given up on. It is an Error, so that an audit does not catch it and go on to the next job. */
    private static final class Abandoned extends Error {
        private static final long serialVersionUID = 1;
    }
}
