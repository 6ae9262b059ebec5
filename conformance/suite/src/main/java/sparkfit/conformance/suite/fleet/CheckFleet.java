package sparkfit.conformance.suite.fleet;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import sparkfit.conformance.suite.runs.Lab;

/** The command behind bin/check-fleet. */
@Command(
        name = "bin/check-fleet",
        description =
                "Compares sparkfit-fleet.jar on real Spark with sparkfit audit. Exit 1: a check failed. 2: it did not run.",
        subcommands = FleetBenchmark.class,
        exitCodeOnExecutionException = 2,
        scope = ScopeType.INHERIT)
public final class CheckFleet implements Callable<Integer> {
    enum Check {
        SPARK3,
        SPARK4,
        HDFS,
        OPTIONS
    }

    @Parameters(paramLabel = "CHECK", description = "Any of spark3, spark4, hdfs and options (default: all).")
    private List<Check> checks = List.of(Check.values());

    @Option(names = "--help", usageHelp = true, scope = ScopeType.INHERIT, description = "Shows this text.")
    boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new CheckFleet())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Checks on = new Checks(Lab.workspace("fleet"));
        int exit = 0;
        for (Check check : checks) {
            Instant start = Instant.now();
            try {
                String shown =
                        switch (check) {
                            case SPARK3 -> on.spark3();
                            case SPARK4 -> on.spark4();
                            case HDFS -> on.hdfs();
                            case OPTIONS -> on.options();
                        };
                System.out.printf(
                        "%s passed in %d s: %s%n",
                        check, Duration.between(start, Instant.now()).toSeconds(), shown);
            } catch (Mismatch mismatch) {
                System.out.println(check + " FAILED: " + mismatch.getMessage());
                exit = 1;
            }
        }
        return exit;
    }
}
