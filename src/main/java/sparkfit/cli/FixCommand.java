package sparkfit.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sparkfit.Advisor;
import sparkfit.facts.Cluster;
import sparkfit.facts.ProblemException;
import sparkfit.fix.Fix;
import sparkfit.fix.Fixed;
import sparkfit.input.job.Described;
import sparkfit.input.project.Project;
import sparkfit.input.project.Scope;
import sparkfit.report.FixText;
import sparkfit.report.Terminal;

@Command(name = "fix", description = "Write the corrected settings back into the files that hold them.")
final class FixCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Job files, in any format.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--diff", description = "Show the edits as a unified diff, and write nothing.")
    boolean diff;

    @Mixin
    JobOptions shared = new JobOptions();

    @Mixin
    EventLogOptions logs = new EventLogOptions();

    @Option(
            names = "--fail-on",
            paramLabel = "LEVEL",
            description = "Exit with 1 if one remains of: error (default), warning, info or never.")
    FailOn failOn = FailOn.ERROR;

    FixCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Project project = shared.project(files);
        Optional<Cluster> given = shared.cluster.cluster();
        Map<String, String> values = shared.variables();
        Advisor advisor = shared.rules.builder(console).build();
        advisor.requireRules(project);
        UnaryOperator<List<Described>> withRuns = logs.beside(files.size(), console);
        StringBuilder report = new StringBuilder();
        int exit = Main.CLEAN;
        for (Path file : files) {
            Scope scope = project.scopeOf(file);
            try {
                Fixed fixed = new Fix(
                                advisor,
                                jobs -> withRuns.apply(jobs.stream()
                                        .map(job -> scope.apply(job, given))
                                        .toList()))
                        .plan(file, scope.variablesUnder(values));
                report.append(finish(fixed));
                exit = Math.max(exit, fixed.remaining().stream().anyMatch(failOn::fails) ? Main.FOUND : Main.CLEAN);
            } catch (ProblemException problem) {
                console.error(String.valueOf(problem.getMessage()));
                exit = Main.PROBLEM;
            }
        }
        console.deliver(shared.output, out -> out.write(report.toString().getBytes(StandardCharsets.UTF_8)));
        return exit;
    }

    /** With {@code --diff} only the diff goes to the report, so that {@code patch} can take it. */
    private String finish(Fixed fixed) {
        Terminal style = shared.output == null && !diff ? console.style() : new Terminal(false);
        String summary = IntStream.range(0, fixed.remaining().size())
                .mapToObj(job -> FixText.render(
                        fixed.changes().get(job), fixed.remaining().get(job), !diff, style))
                .collect(Collectors.joining());
        if (!diff) {
            fixed.write();
            return summary;
        }
        summary.lines().forEach(console::note);
        return shared.output == null && console.terminal()
                ? fixed.diff()
                        .lines()
                        .map(line -> Terminal.plain(line.replace("\t", "    ")) + "\n")
                        .collect(Collectors.joining())
                : fixed.diff();
    }
}
