package sparkfit.bench;

import java.nio.file.Path;

/** One job, against an empty Java program. */
final class AdviseSuite implements Benchmark.Suite {
    static final int RUNS = 15;

    @Override
    public void run(Bench bench) throws Exception {
        Path samples = bench.root.resolve("samples");
        Path fat = samples.resolve("fat-executors.yaml");
        for (String format : new String[] {"text", "json", "conf", "submit"}) {
            compare(bench, "three findings, " + format, bench.sparkfit("advise", fat, "--format", format));
        }
        compare(
                bench,
                "no file, 1,000 nodes",
                bench.sparkfit("advise", "--nodes", 1000, "--node-cores", 48, "--node-memory", "192g"));
        compare(bench, "with metrics", bench.sparkfit("advise", samples.resolve("container-kills.yaml")));
    }

    private static void compare(Bench bench, String name, Bench.Trial trial) throws Exception {
        trial.run();
        bench.compare(name, trial, bench.emptyProgram(), "10", RUNS);
    }
}
