package sparkfit.eventlog;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Value;
import sparkfit.input.job.Application;
import sparkfit.input.job.ParsedJob;
import sparkfit.spark.Key;
import sparkfit.spark.Size;

/** Finds the runs of each job in a file. Advice from another job's run could take away memory that this one needs. */
final class Pairing {
    private static final int NAMES_SHOWN = 5;
    private static final String HINT = "; if the logs are this job's, add --same-job";

    private Pairing() {}

    /** Gives each job the runs that bear its name, which at least one job must have. */
    static List<ParsedJob> byName(List<ParsedJob> jobs, List<RecordedRun> runs) {
        if (jobs.stream().allMatch(job -> runsOf(job, runs).isEmpty())) {
            throw new ProblemException(
                    jobs.get(0).job().origin(),
                    "no job here is named as in the logs, so it is unclear which run belongs to which; the logs have "
                            + runs.stream()
                                    .map(RecordedRun::name)
                                    .distinct()
                                    .limit(NAMES_SHOWN)
                                    .collect(Collectors.joining(", "))
                            + (jobs.size() == 1 ? HINT : ""));
        }
        return jobs.stream()
                .map(job -> runsOf(job, runs).isEmpty() ? job : new JobHistory(runsOf(job, runs)).beside(job, true))
                .toList();
    }

    /** Throws if no job has the run's name, so that the run is not dropped unnoticed. */
    static void requireOwner(List<ParsedJob> jobs, RecordedRun run) {
        if (jobs.stream().noneMatch(job -> run.isNamed(job.job().name()))) {
            throw refusal(
                    run,
                    run.lacksStart()
                            ? "lacks its start, so it is unclear whose run it is"
                            : "is of " + run.name() + ", and no job in "
                                    + jobs.get(0).job().origin().file() + " has that name");
        }
    }

    /** Pairs a single job with a single job's runs. Throws if their names or programs show that they differ. */
    static ParsedJob only(ParsedJob job, List<RecordedRun> runs) {
        JobHistory history = new JobHistory(runs);
        RecordedRun run = history.latest();
        Application application = job.application();
        if (run.isNamed(job.job().name())) {
            return history.beside(job, true);
        }
        if (application.named() && !run.nameless()) {
            throw refusal(run, "is of " + run.name() + ", not of " + job.job().name() + HINT);
        }
        if (!application.program().isEmpty() && !run.programs().isEmpty() && !run.ran(application.program())) {
            throw refusal(run, "is of " + run.name() + ", which ran another program than this job" + HINT);
        }
        return history.beside(job, run.ran(application.program()) || sizedAlike(job, run));
    }

    /** Whether the run had the executors that the job asks for. */
    private static boolean sizedAlike(ParsedJob job, RecordedRun run) {
        Map<String, String> ran = run.confAsRun();
        return Stream.of(Key.HEAP, Key.CORES, Key.INSTANCES).map(Key::id).allMatch(key -> {
            Value stated = job.job().conf().get(key);
            // Read as sizes, 16g and 16384m are the same, and so are equal counts.
            return stated == null
                    || Size.parse(stated.text(), Size.MIB).equals(Size.parse(ran.getOrDefault(key, ""), Size.MIB));
        });
    }

    private static List<RecordedRun> runsOf(ParsedJob job, List<RecordedRun> runs) {
        return runs.stream().filter(run -> run.isNamed(job.job().name())).toList();
    }

    private static ProblemException refusal(RecordedRun run, String reason) {
        return new ProblemException(new Origin(run.log(), 0), "this log " + reason);
    }
}
