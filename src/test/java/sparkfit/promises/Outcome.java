package sparkfit.promises;

import static sparkfit.promises.Keys.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sparkfit.Advisor;
import sparkfit.engine.Advice;

/** A job, the advice on it, and the advice on the corrected job. */
record Outcome(Scenario job, Advice advice, Submission before, Submission after, Advice again) {
    static Outcome of(Scenario job, Advisor advisor) {
        try {
            Advice advice = job.advisedBy(advisor);
            Scenario corrected = job.corrected(advice.changes());
            Advice again = advice.changes().isEmpty() ? advice : corrected.advisedBy(advisor);
            return new Outcome(job, advice, new Submission(job), new Submission(corrected), again);
        } catch (RuntimeException failure) {
            throw new AssertionError(failure + "\n" + job.yaml(), failure);
        }
    }

    boolean offered() {
        return advice.recommended() != null;
    }

    /** Whether the job as written has one known shape for the corrected one to be held against. */
    boolean comparable() {
        return offered()
                && before.readable()
                && before.sized()
                && !before.wholeWorkers()
                && before.slotsEach() > 0
                && SLIPS.stream().noneMatch(before::has);
    }

    boolean memoryTrouble() {
        return observed("containerKills", "heapOutOfMemory", "diskSpill")
                || job.metrics().getOrDefault("gcPercent", "").equals("25");
    }

    /** Whether evidence or the workload may call for more memory than the job has. */
    boolean needsMemory() {
        return memoryTrouble() || observed("largestBroadcast") || job.workload().contains("python-udfs");
    }

    boolean observed(String... metrics) {
        return List.of(metrics).stream()
                .anyMatch(name -> !job.metrics().getOrDefault(name, "0").startsWith("0"));
    }

    /** Whether nothing ties the shape down: no pin, no GPU and no -Xms. */
    boolean free() {
        return job.pins().isEmpty() && !before.has(GPUS) && !before.has(JAVA_OPTIONS);
    }

    /** The job on executors of 3 to 5 slots that keep its scale and each task's memory, with some to spare, and fit. */
    List<Submission> plainAlternatives() {
        List<Submission> alternatives = new ArrayList<>();
        long asked = before.ceiling() * before.slotsEach();
        for (long cores = 3; cores <= (job.workload().contains("memory-heavy") ? 4 : 5); cores++) {
            long count = Math.round((double) asked / cores);
            long heap = tidy(before.heap() * cores / before.slotsEach());
            long overhead = tidy(Math.max(before.overhead() * cores / before.slotsEach(), Math.max(384, heap / 10)));
            Map<String, String> conf = new TreeMap<>(job.conf());
            conf.putAll(
                    Map.of(CORES, "" + cores, HEAP, heap + "m", INSTANCES, "" + count, CORES_MAX, "" + count * cores));
            conf.putAll(Map.of(OVERHEAD, overhead + "m", MESOS_OVERHEAD, "" + overhead));
            Submission other = new Submission(job.with(conf));
            if (Math.abs(count * cores - asked) * 5 <= asked
                    && heap <= 31 * 1024
                    && other.runs()
                    && other.room() >= count) {
                alternatives.add(other);
            }
        }
        return alternatives;
    }

    /** Whether {@link #plainAlternatives} takes all that bears on this job's shape into account. */
    boolean plain() {
        return comparable()
                && free()
                && !needsMemory()
                && !job.site().dedicated()
                && !before.dynamic()
                && before.ceiling() > 0
                && before.ceiling() < Submission.UNBOUNDED
                && List.of(TASK_CPUS, CPU_REQUEST, CPU_LIMIT, OFF_HEAP, PYSPARK, FACTOR).stream()
                        .noneMatch(before::has);
    }

    @Override
    public String toString() {
        return job.yaml() + account(advice) + (again.changes().isEmpty() ? "" : "# then\n" + account(again));
    }

    private static long tidy(long mib) {
        return (mib * 103 / 100 / 128 + 1) * 128;
    }

    private static String account(Advice advice) {
        return "# " + advice.current() + " -> " + advice.recommended() + "\n# "
                + advice.findings().stream()
                        .map(each -> each.rule() + " " + each.severity().id() + (each.fixed() ? " fixed" : ""))
                        .collect(Collectors.joining(", "))
                + "\n# "
                + advice.changes().stream()
                        .map(each -> each.key() + "=" + each.to() + " (" + each.rule() + ")")
                        .collect(Collectors.joining(", "))
                + "\n";
    }
}
