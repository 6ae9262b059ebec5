package sparkfit.eventlog;

import java.nio.file.Path;
import java.util.ArrayList;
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

/**
 * Some logs' runs, and which job in a file each belongs to. Advice from another job's run could take away memory that
 * this one needs.
 *
 * @param singledOut the runs that must belong to a job in the file: those from a source with only one job, and those
 *     whose log lacks its start
 */
public record EventLogs(List<RecordedRun> runs, List<RecordedRun> singledOut) {
    private static final int NAMES_SHOWN = 5;
    private static final String HINT = "; if the logs are this job's, add --same-job";

    public EventLogs {
        runs = List.copyOf(runs);
        singledOut = List.copyOf(singledOut);
    }

    /** Each source is a path, or an application's URL on a History Server. */
    public static EventLogs read(List<String> sources, LogReader reader) {
        List<RecordedRun> runs = new ArrayList<>();
        List<RecordedRun> singledOut = new ArrayList<>();
        for (String source : sources) {
            List<RecordedRun> found = HistoryServer.isUrl(source)
                    ? new HistoryServer(HistoryServer.DEFAULT_TIMEOUT).read(source, reader)
                    : LogFiles.read(Path.of(source), reader);
            runs.addAll(found);
            boolean oneJob = JobHistory.of(found).size() == 1;
            found.stream().filter(run -> oneJob || run.lacksStart()).forEach(singledOut::add);
        }
        return new EventLogs(runs, singledOut);
    }

    /** Pairs a file's jobs with their runs. A run in {@code singledOut} that belongs to none of them is an error. */
    public List<ParsedJob> beside(List<ParsedJob> jobs) {
        if (jobs.size() == 1 && JobHistory.of(runs).size() == 1) {
            return List.of(only(jobs.get(0)));
        }
        List<ParsedJob> paired = besideByName(jobs);
        singledOut.forEach(run -> requireOwner(jobs, run));
        return paired;
    }

    /** Pairs a file's jobs with the runs of the same name. At least one job must have a run. */
    public List<ParsedJob> besideByName(List<ParsedJob> jobs) {
        if (jobs.stream().allMatch(job -> runsOf(job).isEmpty())) {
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
                .map(job -> runsOf(job).isEmpty() ? job : new JobHistory(runsOf(job)).beside(job, true))
                .toList();
    }

    /** Gives a file's only job all the runs, whatever their names. */
    public List<ParsedJob> allOf(List<ParsedJob> jobs) {
        if (jobs.size() > 1) {
            throw new ProblemException(
                    jobs.get(1).job().origin(), "--same-job needs a file with one job, and this is a second");
        }
        return jobs.stream().map(job -> new JobHistory(runs).beside(job, true)).toList();
    }

    /** Throws if no job has the run's name, so that the run is not dropped unnoticed. */
    private static void requireOwner(List<ParsedJob> jobs, RecordedRun run) {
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
    private ParsedJob only(ParsedJob job) {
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

    private List<RecordedRun> runsOf(ParsedJob job) {
        return runs.stream().filter(run -> run.isNamed(job.job().name())).toList();
    }

    private static ProblemException refusal(RecordedRun run, String reason) {
        return new ProblemException(new Origin(run.log(), 0), "this log " + reason);
    }
}
