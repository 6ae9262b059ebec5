package sparkfit.promises;

import static sparkfit.promises.Keys.*;
import static sparkfit.promises.Keys.CORES_MAX;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import sparkfit.engine.Advice;
import sparkfit.engine.Figures;
import sparkfit.engine.Finding;
import sparkfit.facts.Severity;

/** One thing that the advice promises: the outcomes that it speaks of, and what must hold of them. */
@SuppressWarnings("ImmutableEnumChecker") // The predicates have no state.
enum Promise {
    CURRENT_FIGURES_ARE_RIGHT(
            it -> it.before().readable() && !it.before().wholeWorkers(),
            it -> Figures.of(it.advice().current()).equals(figures(it.before()))),
    RECOMMENDED_FIGURES_ARE_RIGHT(
            it -> it.offered() && !it.after().wholeWorkers(),
            it -> Figures.of(it.advice().recommended()).equals(figures(it.after()))),

    IT_STARTS(
            it -> it.offered() && !it.after().wholeWorkers(),
            it -> it.after().refusals().isEmpty()),
    THE_CPU_REQUEST_MOVES_WITH_THE_CORES(
            it -> it.comparable()
                    && it.job().site().is("kubernetes")
                    && !it.job().pinsAny(CPU_REQUEST, CPU_LIMIT)
                    && it.before().milliCores() <= it.before().cores() * 1000,
            it -> it.after().milliCores() * it.before().cores()
                    == it.before().milliCores() * it.after().cores()),
    A_GPU_JOB_KEEPS_ITS_CORES_AND_COUNT(
            it -> it.comparable()
                    && it.before().has(GPUS)
                    && it.before().runs()
                    && it.job().limit().isEmpty()
                    && it.before().ceiling() < Submission.UNBOUNDED,
            it -> it.after().cores() == it.before().cores()
                    && it.after().ceiling() == it.before().ceiling()),

    IT_FITS(
            Outcome::offered,
            it -> Math.max(1, it.after().start()) <= it.after().granted()),
    NO_CORE_IS_BOOKED_TWICE(
            it -> it.offered() && it.free(),
            it -> it.after().start() <= Math.max(1, it.after().room())),
    DYNAMIC_ALLOCATION_STAYS_NEAR_THE_CORES(
            it -> it.offered()
                    && it.free()
                    && it.after().dynamic()
                    && !it.after().wholeWorkers(),
            it -> it.after().placed() * 5 <= Math.max(1, it.after().room()) * 6),
    ONLY_A_HOPELESS_JOB_GETS_NO_CONFIG(
            it -> !it.offered()
                    && !(it.before().has(GPUS) && it.before().wholeWorkers())
                    && SLIPS.stream().noneMatch(it.before()::has),
            it -> it.advice().changes().isEmpty() && !smallest(it).runs()),

    IT_SETTLES(
            Outcome::offered, it -> it.again().changes().isEmpty() && it.again().recommended() != null),

    EACH_CHANGE_HAS_A_FINDING_AND_A_REASON(
            it -> !it.advice().changes().isEmpty(),
            it -> it.advice().changes().stream()
                    .allMatch(change -> !change.reason().isBlank()
                            && !Objects.equals(change.from(), change.to())
                            && (Objects.equals(change.from(), it.job().conf().get(change.key()))
                                    || (!it.before().readable() && "<hidden>".equals(change.from())))
                            && serious(it.advice()).stream()
                                    .anyMatch(each -> each.rule().equals(change.rule())))),
    A_SOUND_JOB_IS_UNTOUCHED(
            Promise::sound, it -> it.offered() && it.advice().changes().isEmpty()),

    TASKS_KEEP_THEIR_HEAP(
            it -> it.comparable() && oneSlotFits(it) && (it.memoryTrouble() || !it.observed("peakHeap")),
            it -> keeps(it, it.before().heap(), it.after().heap())),
    TASKS_KEEP_THEIR_OVERHEAD(
            it -> it.comparable() && oneSlotFits(it) && !it.observed("peakHeap"),
            it -> keeps(it, it.before().overhead(), it.after().overhead())),
    PARTITIONS_ARE_NOT_LOWERED(
            Outcome::offered, it -> it.after().partitions() >= it.before().partitions()),

    A_JOB_DOES_NOT_GROW(
            it -> it.comparable()
                    && !it.job().site().dedicated()
                    && it.job().limit().isEmpty()
                    && it.job().pins().isEmpty()
                    && it.before().refusals().isEmpty()
                    && it.before().ceiling() < Submission.UNBOUNDED,
            it -> Math.min(it.after().executors(), it.after().room())
                            * it.after().slotsEach()
                            * 5
                    <= slots(it.before()) * 6),
    A_JOB_KEEPS_THE_SLOTS_THAT_FIT(
            it -> it.plain()
                    && it.job().limit().isEmpty()
                    && !it.plainAlternatives().isEmpty(),
            it -> slots(it.after()) * 5 >= slots(it.before()) * 4),

    PINS_STAY(
            it -> !it.job().pins().isEmpty(),
            it -> it.advice().changes().stream().noneMatch(change -> it.job().pinsAny(change.key()))),
    WHAT_IS_LEFT_IS_MARKED_UNFIXED(
            Outcome::offered,
            it -> rules(serious(it.again()))
                    .equals(rules(serious(it.advice()).stream()
                            .filter(each -> !each.fixed())
                            .toList()))),

    A_LIMIT_IS_MET_WHERE_A_PLAIN_SHAPE_MEETS_IT(
            it -> !it.job().limit().isEmpty()
                    && it.plain()
                    && it.plainAlternatives().stream().anyMatch(limit(it)::passes),
            it -> limit(it).passes(it.after())),
    AN_UNMET_LIMIT_IS_REPORTED(
            it -> !it.job().limit().isEmpty() && it.offered() && !it.after().wholeWorkers(),
            it -> limit(it).passes(it.after())
                    != serious(it.advice()).stream()
                            .anyMatch(each -> each.rule().startsWith("team-") && !each.fixed()));

    private final Predicate<Outcome> applies;
    private final Predicate<Outcome> holds;

    Promise(Predicate<Outcome> applies, Predicate<Outcome> holds) {
        this.applies = applies;
        this.holds = holds;
    }

    boolean appliesTo(Outcome outcome) {
        return applies.test(outcome);
    }

    boolean holdsOf(Outcome outcome) {
        return holds.test(outcome);
    }

    /** No node is known to have a GPU, so no fit is claimed for a job that needs one. */
    private static Figures figures(Submission job) {
        if (job.has(GPUS)) {
            Long executors = job.ceiling() < Submission.UNBOUNDED || job.has(CORES_MAX) ? job.executors() : null;
            return new Figures(job.cores(), job.heap(), job.overhead(), job.container(), executors, null, null);
        }
        return new Figures(
                job.cores(),
                job.heap(),
                job.overhead(),
                job.container(),
                job.executors(),
                job.placed(),
                job.placed() * job.slotsEach());
    }

    private static long slots(Submission job) {
        return job.executors() * job.slotsEach();
    }

    private static List<Finding> serious(Advice advice) {
        return advice.findings().stream()
                .filter(each -> each.severity() != Severity.INFO)
                .toList();
    }

    private static List<String> rules(List<Finding> findings) {
        return findings.stream().map(Finding::rule).distinct().sorted().toList();
    }

    private static Limit limit(Outcome it) {
        return Limit.valueOf(it.job().limit().toUpperCase(Locale.ROOT));
    }

    /** A mebibyte is allowed for Spark's truncation. */
    private static boolean keeps(Outcome it, long before, long after) {
        double share = it.memoryTrouble() ? 1 : 0.9;
        return after + 1
                >= share * before * it.after().slotsEach() / it.before().slotsEach();
    }

    /** Whether the narrowest executor that the job may have fits with each task's memory, rounded up. */
    private static boolean oneSlotFits(Outcome it) {
        Submission job = it.before();
        boolean fixedWidth = it.job().pinsAny(CORES) || job.has(GPUS);
        long slots = fixedWidth ? it.after().slotsEach() : 1;
        boolean fixedMemory = it.job().pins().stream().anyMatch(key -> !key.equals(CORES));
        long heap = Math.max(job.leastHeap(), job.heap() * slots / job.slotsEach());
        long beside = (job.overhead() + job.extras()) * slots / job.slotsEach();
        long memory = fixedMemory
                ? Math.max(heap + beside, job.container())
                : heap + Math.max(beside, Math.max(384, heap / 10));
        long milliCores = Math.max(fixedMemory ? job.milliCores() : 0, slots * job.taskCpus() * 1000);
        long count = job.has(GPUS) || COUNTS.stream().anyMatch(it.job()::pinsAny)
                ? Math.max(1, it.after().start())
                : 1;
        return it.after().roomFor(new Placement.Request(milliCores, memory * 103 / 100 + 256)) >= count;
    }

    /** The job with all that may change taken down to the least that Spark starts with. */
    private static Submission smallest(Outcome it) {
        Submission job = it.before();
        Map<String, String> conf = new TreeMap<>(Map.of(DRIVER_HEAP, "512m", DYNAMIC, "false"));
        boolean fixedCount = job.has(GPUS) || COUNTS.stream().anyMatch(it.job()::pinsAny);
        conf.put(INSTANCES, job.has(GPUS) ? "2" : "1");
        // Tasks are not starved for the sake of a count, whoever chose their memory.
        conf.put(HEAP, Math.max(fixedCount ? job.heap() : 512, job.leastHeap()) + "m");
        // Nor is a driver that leaves some executors a place.
        boolean driverStays = fixedCount && job.readable() && job.granted() > 0;
        if (driverStays) {
            conf.remove(DRIVER_HEAP);
        }
        if (!job.has(GPUS)) {
            conf.put(CORES, "" + job.taskCpus());
        }
        if (it.job().site().is("kubernetes") && it.job().site().release() >= 30 && !driverStays) {
            conf.put(DRIVER_CPU_REQUEST, "100m");
        }
        it.job().conf().forEach((key, value) -> {
            boolean counted = driverStays || (fixedCount && !key.equals(DRIVER_HEAP) && !key.equals(DRIVER_CORES));
            boolean overhead = OVERHEADS.contains(key)
                    && (OVERHEADS.stream().anyMatch(it.job()::pinsAny)
                            || (!key.equals(OVERHEAD) && it.job().limit().equals(Limit.FORBIDDEN_OVERHEAD.label())));
            if (it.job().pinsAny(key)
                    || counted
                    || overhead
                    || key.equals(TASK_CPUS)
                    || value.contains("-Xms")
                    || (key.equals(OFF_HEAP) && it.job().pinsAny(OFF_HEAP_SIZE))) {
                conf.put(key, value);
            }
        });

        return new Submission(it.job().with(conf));
    }

    /** Sound by the recipe's own figures, with nothing else known about the job or its neighbours. */
    private static boolean sound(Outcome it) {
        Submission job = it.before();
        Site site = it.job().site();
        return job.runs()
                && job.sized()
                && !job.wholeWorkers()
                && it.job().workload().isEmpty()
                && it.job().metrics().isEmpty()
                && it.job().limit().isEmpty()
                && site.shared().isEmpty()
                && job.cores() >= 3
                && job.cores() <= 5
                && job.taskCpus() == 1
                && job.heap() <= 31 * 1024
                && job.heap() >= 128 * job.cores()
                && (site.is("standalone") || job.overhead() >= Math.max(384, job.heap() / 10))
                && Math.max(1, job.start()) <= job.room()
                && job.placed() * 5 <= job.room() * 6
                && job.partitions() >= slots(job)
                && !(site.handsOutCores() && job.has(INSTANCES))
                && !(site.release() < 33 && job.has(FACTOR))
                && SLIPS.stream().noneMatch(job::has);
    }
}
