package sparkfit.fleet;

import java.io.Serializable;
import sparkfit.engine.Advice;
import sparkfit.eventlog.RecordedRun;
import sparkfit.facts.Shape;

/**
 * What executors held in some runs, and how much of it went unused. Whole numbers add up the same in any order.
 *
 * @param runs those that were measured; a log that names no executor is not
 * @param unusedMiBSeconds the memory of idle slots, plus what the advice would take from busy ones
 */
record Waste(long runs, long heldCoreMs, long idleCoreMs, long heldMiBSeconds, long unusedMiBSeconds)
        implements Serializable {
    static final Waste NONE = new Waste(0, 0, 0, 0, 0);

    private static final double MS_PER_SECOND = 1000;

    static Waste of(RecordedRun run, Advice advice) {
        Double busyPercent = run.metrics().activity().busyPercent();
        Shape ran = advice.current();
        if (busyPercent == null || ran == null || !ran.config().readable() || ran.slotsPerExecutor() == 0) {
            return NONE;
        }
        Shape advised = advice.starts() ? advice.recommended() : null;
        double spareMiB = advised == null ? 0 : Math.max(0, mibPerSlot(ran) - mibPerSlot(advised));
        double busyMs = run.heldSlotMs() * busyPercent / 100;
        double idleMs = run.heldSlotMs() - busyMs;
        return new Waste(
                1,
                run.heldSlotMs() * ran.taskCpus(),
                Math.round(idleMs * ran.taskCpus()),
                Math.round(run.heldSlotMs() * mibPerSlot(ran) / MS_PER_SECOND),
                Math.round((idleMs * mibPerSlot(ran) + busyMs * spareMiB) / MS_PER_SECOND));
    }

    Waste plus(Waste other) {
        return new Waste(
                runs + other.runs,
                heldCoreMs + other.heldCoreMs,
                idleCoreMs + other.idleCoreMs,
                heldMiBSeconds + other.heldMiBSeconds,
                unusedMiBSeconds + other.unusedMiBSeconds);
    }

    private static double mibPerSlot(Shape shape) {
        return (double) shape.containerMiB() / Math.max(1, shape.slotsPerExecutor());
    }
}
