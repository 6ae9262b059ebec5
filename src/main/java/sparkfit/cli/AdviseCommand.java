package sparkfit.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sparkfit.Advisor;
import sparkfit.engine.Advice;
import sparkfit.facts.Cluster;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.files.WholeFile;
import sparkfit.input.JobFiles;
import sparkfit.input.description.Description;
import sparkfit.input.job.Described;
import sparkfit.input.project.Project;
import sparkfit.input.project.Scope;
import sparkfit.report.ConfReport;
import sparkfit.report.HtmlReport;
import sparkfit.report.JsonReport;
import sparkfit.report.SubmitFlags;
import sparkfit.report.Terminal;
import sparkfit.report.TextReport;

@Command(name = "advise", description = "Print the findings on a job, and its corrected config.")
final class AdviseCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON,
        CONF,
        SUBMIT,
        HTML
    }

    private final Console console;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A job in any format, or a description of a cluster.")
    @Nullable
    Path file;

    @Mixin
    JobOptions shared = new JobOptions();

    @Mixin
    EventLogOptions logs = new EventLogOptions();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), json, conf, submit or html.")
    Format format = Format.TEXT;

    @Option(
            names = "--fail-on",
            paramLabel = "LEVEL",
            description = "Exit with 1 on: error, warning, info or never (default).")
    FailOn failOn = FailOn.NEVER;

    @Option(names = "--trace", description = "Tell on stderr which rules fired, and why each nearer shape lost.")
    boolean trace;

    AdviseCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Project project = shared.project(file == null ? List.of() : List.of(file));
        List<Described> jobs = jobs(project);
        Advisor advisor = shared.rules.builder(console).build();
        advisor.requireRules(project);
        List<Advice> advice = jobs.stream()
                .map(job -> trace ? advisor.trace(job) : advisor.advise(job))
                .toList();
        advice.forEach(each -> each.trace().forEach(console::note));
        console.deliver(shared.output, report(advice, advisor));
        return advice.stream().anyMatch(failOn::fails) ? Main.FOUND : Main.CLEAN;
    }

    private List<Described> jobs(Project project) {
        Optional<Cluster> given = shared.cluster.cluster();
        if (logs.given()) {
            return logs.jobs(file, project, given, shared.variables(), console);
        }
        if (file == null) {
            Cluster alone = given.orElseThrow(() -> new ProblemException(
                    Origin.NOWHERE, "give a FILE, --event-log, --cluster or --nodes (see sparkfit advise --help)"));
            return List.of(Description.blankJobOn(alone, Origin.NOWHERE));
        }
        Scope scope = project.scopeOf(file);
        return JobFiles.require(file, scope.variablesUnder(shared.variables())).stream()
                .map(job -> scope.apply(job, given))
                .toList();
    }

    private WholeFile.Content report(List<Advice> advice, Advisor advisor) {
        Terminal style = shared.output == null ? console.style() : new Terminal(false);
        return switch (format) {
            case TEXT -> each(advice, job -> TextReport.render(job, style));
            case JSON -> out -> JsonReport.indented(out).writeAll(advice);
            case HTML -> out -> new HtmlReport(out, advisor.rules()).writeAll(advice);
            case CONF -> each(advice, ConfReport::render);
            case SUBMIT -> text(advice.stream().map(this::flags).collect(Collectors.joining()));
        };
    }

    /** Only flags go to the report, so that a script can pass them on. */
    private String flags(Advice advice) {
        (advice.starts() ? SubmitFlags.byHand(advice) : Optional.of(SubmitFlags.NOTHING_FITS)).ifPresent(console::note);
        return String.join(" ", SubmitFlags.of(advice)) + "\n";
    }

    private static WholeFile.Content each(List<Advice> advice, Function<Advice, String> render) {
        return text(advice.stream().map(render).collect(Collectors.joining("\n")));
    }

    private static WholeFile.Content text(String text) {
        return out -> out.write(text.getBytes(StandardCharsets.UTF_8));
    }
}
