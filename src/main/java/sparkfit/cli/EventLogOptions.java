package sparkfit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sparkfit.eventlog.EventLogs;
import sparkfit.eventlog.HistoryServer;
import sparkfit.eventlog.LogFiles;
import sparkfit.eventlog.LogReader;
import sparkfit.facts.Cluster;
import sparkfit.input.Described;
import sparkfit.input.Description;
import sparkfit.input.Project;
import sparkfit.input.Scope;

/** The option that brings in the runs of a job. */
final class EventLogOptions {
    @Option(
            names = "--event-log",
            paramLabel = "PATH|URL",
            description =
                    "A Spark event log, a folder or zip of them, or an application on a History Server. Repeatable.")
    List<String> sources = new ArrayList<>();

    boolean given() {
        return !sources.isEmpty();
    }

    /** The file's jobs with their runs. Where there is no file, or it holds only a cluster, the jobs that ran. */
    List<Described> jobs(@Nullable Path file, Project project, Optional<Cluster> given, Console console) {
        Description description = file == null ? null : Description.read(file);
        if (file != null && description != null && !description.jobs().isEmpty()) {
            Scope scope = project.scopeOf(file);
            return read(console)
                    .beside(description.jobs().stream()
                            .map(job -> scope.apply(job, given))
                            .toList());
        }
        Optional<Cluster> cluster = description == null ? given : given.or(description::cluster);
        return read(console).jobs(cluster).stream()
                .map(job -> project.scopeOf(Path.of(job.job().origin().file())).apply(job, cluster))
                .toList();
    }

    private EventLogs read(Console console) {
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
