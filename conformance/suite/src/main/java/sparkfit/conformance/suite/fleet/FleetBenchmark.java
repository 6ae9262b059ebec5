package sparkfit.conformance.suite.fleet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import sparkfit.conformance.suite.Workspace;
import sparkfit.conformance.suite.runs.Lab;

/** Start-up is set aside by running each side on two sets of logs, and taking the rate from the difference. */
@Command(name = "benchmark", description = "Compares what a core reads on Spark with what it reads in sparkfit audit.")
final class FleetBenchmark implements Callable<Integer> {
    private static final double TARGET_PERCENT = 80;
    private static final int MEAN_TASKS = 1000;
    private static final int LOGS_PER_GIB = 120;
    private static final int SMALL_SET_DIVISOR = 4;
    private static final int CORES = 2;
    private static final double MIB = 1 << 20;

    private record Sample(Platform platform, Cost audit, Cost spark) {}

    @Option(names = "--gib", paramLabel = "N", description = "The unpacked size of the larger set (default: 8).")
    private double gib = 8;

    @Option(
            names = "--executor-options",
            paramLabel = "FLAGS",
            description = "The executor's JVM flags (default: those that bin/sparkfit gives audit).")
    private String executorOptions =
            "-XX:+UseSerialGC -XX:FreqInlineSize=60 -XX:MaxInlineLevel=5 -XX:InlineSmallCode=800";

    @Override
    public Integer call() throws IOException, InterruptedException {
        Workspace workspace = Lab.workspace("fleet-benchmark");
        FleetJar jar = FleetJar.onSpark4(workspace);
        int logs = Math.max(2 * SMALL_SET_DIVISOR, (int) (gib * LOGS_PER_GIB));
        System.out.println(
                "| Logs | MiB | audit, s | audit, CPU s | Spark, s | Spark, CPU s |\n|--:|--:|--:|--:|--:|--:|");
        Sample small = measure(jar, "small", logs / SMALL_SET_DIVISOR);
        Sample large = measure(jar, "large", logs);
        double mib = (large.platform().bytes() - small.platform().bytes()) / MIB;
        Cost audit = large.audit().minus(small.audit());
        Cost spark = large.spark().minus(small.spark());
        if (Math.min(audit.cpuSeconds(), spark.cpuSeconds()) <= 0) {
            throw new IOException("the larger set took no longer than the smaller; raise --gib");
        }
        System.out.println("\n| Start-up aside | audit | Spark | Spark's share of audit's rate |\n|---|--:|--:|--:|");
        rates("MiB per CPU second", mib / audit.cpuSeconds(), mib / spark.cpuSeconds());
        // On a busy machine the larger set can end sooner.
        if (Math.min(audit.seconds(), spark.seconds()) > 0) {
            rates("MiB per second and core", mib / audit.seconds() / CORES, mib / spark.seconds() / CORES);
        }
        return 100 * audit.cpuSeconds() / spark.cpuSeconds() >= TARGET_PERCENT ? 0 : 1;
    }

    private Sample measure(FleetJar jar, String name, int logs) throws IOException, InterruptedException {
        Workspace workspace = jar.workspace();
        Platform platform = Platform.madeUp(workspace, name, logs, MEAN_TASKS);
        String folder = platform.folder().toString();
        Path report = workspace.output().resolve(name + ".json");
        Path output = workspace.output().resolve(name + "-out");
        try {
            Cost audit = Cost.of(workspace
                    .sparkfit(
                            "audit",
                            folder,
                            "--each-run",
                            "--format",
                            "json",
                            "--fail-on",
                            "never",
                            "--threads",
                            "" + CORES)
                    .redirectOutput(report.toFile()));
            Cost spark = Cost.of(jar.submit(
                    Map.of(
                            "spark.master",
                            "local-cluster[1," + CORES + ",1024]",
                            "spark.executor.extraJavaOptions",
                            executorOptions),
                    List.of(folder, "--output", output.toString()),
                    workspace.output().resolve(name + ".txt")));
            Results.ofFleet(output, folder).requireEqualTo(Results.ofAudit(report, folder));
            System.out.printf(
                    Locale.ROOT,
                    "| %d | %.0f | %.1f | %.1f | %.1f | %.1f |%n",
                    logs,
                    platform.bytes() / MIB,
                    audit.seconds(),
                    audit.cpuSeconds(),
                    spark.seconds(),
                    spark.cpuSeconds());
            return new Sample(platform, audit, spark);
        } finally {
            delete(platform.folder());
        }
    }

    private static void rates(String name, double audit, double spark) {
        System.out.printf(Locale.ROOT, "| %s | %.0f | %.0f | %.0f%% |%n", name, audit, spark, 100 * spark / audit);
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
