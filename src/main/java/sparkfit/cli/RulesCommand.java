package sparkfit.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sparkfit.Advisor;
import sparkfit.CaseRunner;
import sparkfit.RuleFolder;
import sparkfit.engine.RuleDoc;
import sparkfit.engine.Template;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.description.RuleCase;
import sparkfit.report.RulePages;
import sparkfit.report.Terminal;

@Command(name = "rules", description = "List, explain, start and test rules.")
final class RulesCommand {
    private RulesCommand() {}

    static CommandLine withSubcommands(Console console) {
        return new CommandLine(new RulesCommand())
                .addSubcommand(new ListRules(console))
                .addSubcommand(new Explain(console))
                .addSubcommand(new NewRuleCommand(console))
                .addSubcommand(new RunCases(console));
    }

    @Command(name = "list", description = "List the rules, with their severity, state and source.")
    static final class ListRules implements Runnable {
        private final Console console;

        @Mixin
        RuleOptions rules = new RuleOptions();

        @Option(names = "--markdown", description = "Print the whole reference as Markdown.")
        boolean markdown;

        ListRules(Console console) {
            this.console = console;
        }

        @Override
        public void run() {
            List<RuleDoc> docs = rules.builder(console).build().rules();
            console.print(markdown ? RulePages.markdown(docs) : RulePages.list(docs, console.style()));
        }
    }

    @Command(name = "explain", description = "Say what a rule checks, why, and with which thresholds.")
    static final class Explain implements Runnable {
        private final Console console;

        @Parameters(paramLabel = "ID")
        String id = "";

        @Mixin
        RuleOptions rules = new RuleOptions();

        Explain(Console console) {
            this.console = console;
        }

        @Override
        public void run() {
            Advisor advisor = rules.builder(console).build();
            advisor.requireRule(id, Origin.NOWHERE);
            RuleDoc rule = advisor.rules().stream()
                    .filter(each -> each.id().equals(id))
                    .findFirst()
                    .orElseThrow();
            console.print(RulePages.explain(rule, console.style()));
        }
    }

    @Command(name = "test", description = "Run the YAML cases in a folder against its rules and the built-in ones.")
    static final class RunCases implements Callable<Integer> {
        private final Console console;

        @Parameters(paramLabel = "DIR")
        Path folder = Path.of("");

        @Mixin
        RuleOptions rules = new RuleOptions();

        RunCases(Console console) {
            this.console = console;
        }

        @Override
        public Integer call() {
            CaseRunner runner =
                    new CaseRunner(rules.builder(console).rules(folder).build());
            List<RuleCase> cases = new RuleFolder(folder)
                    .caseFiles().stream()
                            .flatMap(file -> RuleCase.read(file).stream())
                            .toList();
            if (cases.isEmpty()) {
                throw new ProblemException(new Origin(folder.toString(), 0), "the folder holds no YAML cases");
            }
            int failed = 0;
            for (RuleCase test : cases) {
                List<String> differences = runner.differences(test);
                if (!differences.isEmpty()) {
                    failed++;
                    console.print(console.style().bold(Terminal.plain("FAILED " + test.origin() + ": " + test.name()))
                            + "\n");
                    differences.forEach(difference -> console.print("  " + Terminal.plain(difference) + "\n"));
                }
            }
            console.print(Template.fill("{} passed, {} failed\n", cases.size() - failed, failed));
            return failed == 0 ? Main.CLEAN : Main.FOUND;
        }
    }
}
