package sparkfit.cli;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sparkfit.Advisor;
import sparkfit.Installation;
import sparkfit.audit.Audit;
import sparkfit.audit.Baseline;
import sparkfit.engine.Template;
import sparkfit.facts.Severity;
import sparkfit.files.WholeFile;
import sparkfit.report.AuditText;
import sparkfit.report.CsvReport;
import sparkfit.report.HtmlReport;
import sparkfit.report.JsonReport;
import sparkfit.report.JunitReport;
import sparkfit.report.ReportWriter;
import sparkfit.report.SarifReport;
import sparkfit.report.Terminal;
import sparkfit.report.Totals;

@Command(name = "audit", description = "Check every job under some files and folders.")
final class AuditCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON,
        SARIF,
        JUNIT,
        CSV,
        HTML
    }

    private final Console console;
    private Totals totals = new Totals();

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "Job files, event logs, and folders to search.")
    List<Path> paths = new ArrayList<>();

    @Mixin
    JobOptions shared = new JobOptions();

    @Option(names = "--exclude", paramLabel = "GLOB", description = "Leave out files and folders; repeatable.")
    List<String> excluded = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), json, sarif, junit, csv or html.")
    Format format = Format.TEXT;

    @Option(
            names = "--fail-on",
            paramLabel = "LEVEL",
            description = "Exit with 1 on: error (default), warning, info or never.")
    FailOn failOn = FailOn.ERROR;

    @Option(names = "--baseline", paramLabel = "FILE", description = "Report only what this baseline does not accept.")
    @Nullable
    Path baseline;

    @Option(names = "--write-baseline", paramLabel = "FILE", description = "Accept today's findings and problems.")
    @Nullable
    Path newBaseline;

    @Option(names = "--threads", paramLabel = "N", description = "The number of threads (default: one per core).")
    @Nullable
    Integer threads;

    @Option(names = "--each-run", description = "Report each event log by itself, not grouped by job.")
    boolean eachRun;

    AuditCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Advisor advisor = shared.rules.builder(console).build();
        Audit audit = new Audit(advisor).project(shared.project(paths)).variables(shared.variables());
        shared.cluster.cluster().ifPresent(audit::cluster);
        audit.eachRun(eachRun);
        excluded.forEach(audit::exclude);
        Optional.ofNullable(threads).ifPresent(audit::threads);
        Optional.ofNullable(baseline).map(Baseline::read).ifPresent(audit::accepting);
        boolean onScreen = shared.output == null && console.terminal();
        if (console.errTerminal() && (!onScreen || format == Format.TEXT)) {
            audit.progress(new ProgressLine(console));
        }
        Runnable run = () -> console.deliver(shared.output, out -> totals = audit.run(paths, report(out, advisor)));
        if (newBaseline == null) {
            run.run();
        } else {
            Baseline recorded = Baseline.replacing(newBaseline);
            audit.recordingIn(recorded);
            run.run();
            WholeFile.write(newBaseline, recorded::writeTo);
            console.note(Template.fill("Wrote {}, which accepts {item}.", newBaseline, recorded.size()));
        }
        if (!onScreen || format != Format.TEXT) {
            totals.problems().forEach(problem -> console.error(problem.toString()));
            totals.notRead().forEach(file -> console.note("not read: " + file));
        }
        return exitCode();
    }

    private ReportWriter<?> report(OutputStream out, Advisor advisor) {
        return switch (format) {
            case TEXT -> new AuditText(out, shared.output == null ? console.style() : new Terminal(false));
            case JSON -> JsonReport.linePerJob(out);
            case SARIF -> new SarifReport(out, advisor.rules(), Installation.version());
            case JUNIT -> new JunitReport(out, failOn.severity().orElse(Severity.ERROR));
            case CSV -> new CsvReport(out);
            case HTML -> new HtmlReport(out, advisor.rules());
        };
    }

    private int exitCode() {
        if (newBaseline != null && baseline == null) {
            return Main.CLEAN;
        }
        if (!totals.problems().isEmpty()) {
            return Main.PROBLEM;
        }
        return failOn.severity().filter(totals::hasFinding).isPresent() ? Main.FOUND : Main.CLEAN;
    }
}
