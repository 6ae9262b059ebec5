package sparkfit.eventlog;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sparkfit.facts.Cluster;
import sparkfit.facts.ProblemException;
import sparkfit.input.job.ParsedJob;

/**
 * Turns event logs into jobs to advise on.
 *
 * <pre>{@code
 * for (ParsedJob job : EventLogs.read(List.of("logs/app-1"), new LogReader(2)).jobs(Optional.empty())) {
 *     System.out.println(advisor.advise(job).conf());
 * }
 * }</pre>
 *
 * @param singledOut the runs that must belong to a job in the file: those from a source with only one job, and those
 *     whose log lacks its start
 */
public record EventLogs(List<RecordedRun> runs, List<RecordedRun> singledOut) {
    public EventLogs {
        runs = List.copyOf(runs);
        singledOut = List.copyOf(singledOut);
    }

    public EventLogs(List<RecordedRun> runs) {
        this(runs, List.of());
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

    /** The jobs that the runs belong to, as the logs describe them. */
    public List<ParsedJob> jobs(Optional<Cluster> cluster) {
        return JobHistory.of(runs).stream().map(job -> job.alone(cluster)).toList();
    }

    /** Pairs a file's jobs with their runs. A run in {@code singledOut} that belongs to none of them is an error. */
    public List<ParsedJob> beside(List<ParsedJob> jobs) {
        if (jobs.size() == 1 && JobHistory.of(runs).size() == 1) {
            return List.of(Pairing.only(jobs.get(0), runs));
        }
        List<ParsedJob> paired = besideByName(jobs);
        singledOut.forEach(run -> Pairing.requireOwner(jobs, run));
        return paired;
    }

    /** Pairs a file's jobs with the runs of the same name. At least one job must have a run. */
    public List<ParsedJob> besideByName(List<ParsedJob> jobs) {
        return Pairing.byName(jobs, runs);
    }

    /** Gives a file's only job all the runs, whatever their names. */
    public List<ParsedJob> allOf(List<ParsedJob> jobs) {
        if (jobs.size() > 1) {
            throw new ProblemException(
                    jobs.get(1).job().origin(), "--same-job needs a file with one job, and this is a second");
        }
        return jobs.stream().map(job -> new JobHistory(runs).beside(job, true)).toList();
    }
}
