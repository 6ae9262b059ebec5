package sparkfit.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import sparkfit.eventlog.EventLogs;
import sparkfit.eventlog.HistoryServer;
import sparkfit.eventlog.LogFiles;
import sparkfit.eventlog.LogReader;
import sparkfit.facts.Cluster;
import sparkfit.facts.Job;
import sparkfit.input.JobFiles;
import sparkfit.input.description.Description;
import sparkfit.input.job.Described;
import sparkfit.input.project.Project;
import sparkfit.input.project.Scope;

/** The option that brings in the runs of a job. */
final class EventLogOptions {
    private final Supplier<List<String>> sources;

    EventLogOptions(Syntax syntax) {
        sources = syntax.repeatable(
                "--event-log",
                "PATH|URL",
                String.class,
                "A Spark event log, a folder or zip of them, or an application on a History Server. Repeatable.");
    }

    boolean given() {
        return !sources.get().isEmpty();
    }

    /** The file's jobs with their runs. Where there is no file, or it states only a cluster, the jobs that ran. */
    List<Described> jobs(
            @Nullable Path file,
            Project project,
            Optional<Cluster> given,
            Map<String, String> variables,
            Console console) {
        if (file == null) {
            return alone(project, given, console);
        }
        Scope scope = project.scopeOf(file);
        List<Described> written = JobFiles.require(file, scope.variablesUnder(variables));
        List<Described> jobs = scope.applyToAll(written, given);
        return written.size() == 1 && statesNothing(written.get(0))
                ? alone(project, Optional.of(jobs.get(0).cluster()), console)
                : read(console).beside(jobs);
    }

    private static boolean statesNothing(Described described) {
        Job job = described.job();
        return described.writtenFor().isEmpty()
                && job.equals(Description.blankJobOn(described.cluster(), job.origin())
                        .job());
    }

    /** Reads the logs once, for the jobs of this many files. Among several files, only names tell whose a run is. */
    UnaryOperator<List<Described>> beside(int files, Console console) {
        if (!given()) {
            return UnaryOperator.identity();
        }
        EventLogs logs = read(console);
        return files == 1 ? logs::beside : logs::besideByName;
    }

    private List<Described> alone(Project project, Optional<Cluster> cluster, Console console) {
        return read(console).jobs(cluster).stream()
                .map(job -> project.scopeOf(Path.of(job.job().origin().file())).apply(job, cluster))
                .toList();
    }

    private EventLogs read(Console console) {
        List<String> sources = this.sources.get();
        int threads = Runtime.getRuntime().availableProcessors();
        if (!console.errTerminal()) {
            return EventLogs.read(sources, new LogReader(threads));
        }
        long total = sources.stream().anyMatch(HistoryServer::isUrl)
                ? 0
                : sources.stream().map(Path::of).mapToLong(LogFiles::size).sum();
        AtomicLong done = new AtomicLong();
        ProgressLine line = new ProgressLine(console);
        try {
            return EventLogs.read(sources, new LogReader(threads, bytes -> line.read(done.addAndGet(bytes), total)));
        } finally {
            line.wipe();
        }
    }
}
