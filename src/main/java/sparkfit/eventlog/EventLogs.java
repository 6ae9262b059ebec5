package sparkfit.eventlog;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import sparkfit.facts.Cluster;
import sparkfit.facts.ProblemException;
import sparkfit.input.job.Described;

/**
 * Turns event logs into jobs to advise on.
 *
 * <pre>{@code
 * for (Described job : EventLogs.read(List.of("logs/app-1"), new LogReader(2)).jobs(Optional.empty())) {
 *     System.out.println(advisor.advise(job).conf());
 * }
 * }</pre>
 */
public record EventLogs(List<RecordedRun> runs) {
    public EventLogs {
        runs = List.copyOf(runs);
    }

    /** Each source is a path, or an application's URL on a History Server. */
    public static EventLogs read(List<String> sources, LogReader reader) {
        List<RecordedRun> runs = new ArrayList<>();
        for (String source : sources) {
            runs.addAll(
                    HistoryServer.isUrl(source)
                            ? new HistoryServer(HistoryServer.DEFAULT_TIMEOUT).read(source, reader)
                            : LogFiles.read(Path.of(source), reader));
        }
        return new EventLogs(runs);
    }

    /** One job for each that ran. */
    public List<Described> jobs(Optional<Cluster> cluster) {
        return JobHistory.of(runs).stream().map(job -> job.alone(cluster)).toList();
    }

    /** Gives a file's jobs their runs. One job and the runs of one belong together, whatever their names. */
    public List<Described> beside(List<Described> jobs) {
        List<JobHistory> histories = JobHistory.of(runs);
        return jobs.size() == 1 && histories.size() == 1
                ? List.of(histories.get(0).beside(jobs.get(0)))
                : besideByName(jobs);
    }

    /** Gives a file's jobs the runs that bear their names, which at least one must have. */
    public List<Described> besideByName(List<Described> jobs) {
        if (jobs.stream().allMatch(job -> runsOf(job).isEmpty())) {
            throw new ProblemException(
                    jobs.get(0).job().origin(),
                    "no job here is named as in the logs, so it is unclear which run belongs to which; the logs have "
                            + runs.stream()
                                    .map(RecordedRun::name)
                                    .distinct()
                                    .limit(5)
                                    .collect(Collectors.joining(", ")));
        }
        return jobs.stream()
                .map(job -> runsOf(job).isEmpty() ? job : new JobHistory(runsOf(job)).beside(job))
                .toList();
    }

    private List<RecordedRun> runsOf(Described described) {
        return runs.stream().filter(run -> run.isOf(described.job())).toList();
    }
}
