package sparkfit.conformance.suite;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import sparkfit.conformance.model.Manager;
import sparkfit.conformance.model.Wire;

/** The command behind bin/conformance. */
@Command(
        name = "bin/conformance",
        description = "Checks sparkfit against real Spark and YARN. Exit 1: they disagree. 2: the check did not run.",
        exitCodeOnExecutionException = 2,
        sortOptions = false)
public final class Conformance implements Callable<Integer> {
    private static final int QUICK_CASES = 60;
    private static final int QUICK_SPELLINGS = 150;

    @Option(
            names = "--quick",
            description = "Runs " + QUICK_CASES + " cases per manager and a sample of the spellings.")
    private boolean quick;

    @Option(names = "--cases", paramLabel = "N", description = "Random cases per manager (default: 1000).")
    private Integer cases;

    @Option(names = "--spellings", paramLabel = "N", description = "Spellings to sample (default: all).")
    private Integer spellings;

    @Option(names = "--seed", paramLabel = "N", description = "Draws other cases (default: 1).")
    private long seed = 1;

    @Option(names = "--help", usageHelp = true, description = "Shows this text.")
    boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Conformance()).execute(args));
    }

    @Override
    public Integer call() throws IOException {
        Workspace workspace = Workspace.fromLauncher();
        List<Case> random = randomCases(cases != null ? cases : quick ? QUICK_CASES : 1000);
        List<Case> spelt = SpellingCases.sample(
                new Dice(seed), spellings != null ? spellings : quick ? QUICK_SPELLINGS : Integer.MAX_VALUE);
        List<Case> keyed = KeyCases.all(workspace);
        List<Case> all = new ArrayList<>(random);
        random.forEach(each -> all.add(each.unsized()));
        all.addAll(spelt);
        all.addAll(keyed);

        Map<String, Advice> advice;
        List<Result> results;
        try (Reality reality = new Reality(workspace)) {
            advice = Product.advise(workspace, all);
            results = judge(reality, random, spelt, advice);
        }
        List<String> misspelt = KeyCases.calledMisspelt(keyed, advice);
        misspelt.forEach(System.out::println);
        int commands = quick ? QUICK_CASES : 1000;
        List<String> misread = CommandCheck.disagreements(workspace, new Dice(seed), commands);
        misread.forEach(System.out::println);
        int disagreements = misspelt.size() + misread.size() + print(results);
        System.out.printf(
                "%nKeys in Spark's registries: %d; called misspelt: %d%n", KeyCases.count(keyed), misspelt.size());
        System.out.printf("Shell commands: %d; read otherwise than by Spark's parser: %d%n", commands, misread.size());
        System.out.printf(
                "Called invalid, accepted by Spark, and never able to run a task: %d%n",
                results.stream().filter(result -> result.job().hopeless()).count());
        System.out.printf("Seed %d, disagreements: %d%n", seed, disagreements);
        return disagreements == 0 ? 0 : 1;
    }

    private List<Case> randomCases(int perManager) {
        List<Case> drawn = new ArrayList<>();
        for (Manager manager : Manager.values()) {
            // Each manager has its own dice, so that a shorter run is the start of a longer one.
            Dice dice = new Dice(seed * 1_000_003 + manager.name().hashCode());
            for (int i = 0; i < perManager; i++) {
                Release release = i % 2 == 0 ? Release.SPARK_3 : Release.SPARK_4;
                drawn.add(Case.random(manager + "-" + i, dice, Site.random(dice, manager, release)));
            }
        }
        // YARN restarts when its settings change.
        drawn.sort(Comparator.comparing(each -> String.valueOf(each.site().yarn())));
        return drawn;
    }

    /** A thread for each manager keeps all the oracles busy. */
    private static List<Result> judge(
            Reality reality, List<Case> random, List<Case> spelt, Map<String, Advice> advice) {
        List<CompletableFuture<List<Result>>> lanes = new ArrayList<>();
        for (Manager manager : Manager.values()) {
            Stream<Result> lane = Stream.concat(
                    on(manager, random).map(each -> Result.ofJobAndCluster(reality, each, advice)),
                    on(manager, spelt).map(each -> Result.ofJob(reality, each, advice)));
            lanes.add(CompletableFuture.supplyAsync(
                    lane.peek(Conformance::printDisagreements)::toList, task -> new Thread(task).start()));
        }
        return lanes.stream().flatMap(lane -> lane.join().stream()).toList();
    }

    private static Stream<Case> on(Manager manager, List<Case> cases) {
        return cases.stream().filter(each -> each.site().manager() == manager);
    }

    private static synchronized void printDisagreements(Result result) {
        for (Trial trial : result.disagreeing()) {
            trial.disagreements()
                    .forEach(each -> System.out.println(trial.subject().name() + ": " + each));
            System.out.println("  " + Wire.JSON.valueToTree(trial.subject().description()));
        }
    }

    /** Prints the table and returns how many cases disagree. */
    private static int print(List<Result> results) {
        Map<String, List<Result>> rows = new TreeMap<>();
        int disagreeing = 0;
        for (Result result : results) {
            rows.computeIfAbsent(result.rowTitle(), title -> new ArrayList<>()).add(result);
            disagreeing += result.disagreeing().isEmpty() ? 0 : 1;
        }
        System.out.println(Table.HEADER);
        rows.forEach((title, row) -> System.out.println(Table.row(title, row)));
        return disagreeing;
    }
}
