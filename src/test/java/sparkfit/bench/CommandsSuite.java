package sparkfit.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sparkfit.audit.Fleet;

/** The other commands: small inputs against an empty Java program, and large ones against a tenth of them. */
final class CommandsSuite implements Benchmark.Suite {
    private static final int JOBS = 500;
    private static final int RUNS = 3;

    @Override
    public void run(Bench bench) throws Exception {
        Path fat = bench.root.resolve("samples/fat-executors.yaml");
        bench.againstEmpty("--help", bench.sparkfit("--help"), "");
        bench.againstEmpty("rules list", bench.sparkfit("rules", "list"), "");
        bench.againstEmpty("rules explain", bench.sparkfit("rules", "explain", "spill"), "");
        bench.againstEmpty("rules new", () -> newRule(bench), "");
        bench.againstEmpty(
                "rules test, a team's", bench.sparkfit("rules", "test", bench.root.resolve("samples/team-rules")), "");
        bench.againstEmpty("audit of one job", bench.sparkfit("audit", fat), "");
        bench.againstEmpty(
                "fix of one job", () -> bench.sparkfit("fix", copy(bench, fat)).run(), "");
        bench.againstEmpty("advise with java -jar", bench.jar("advise", fat), "");

        bench.compare(
                "fix of 5,000 files, against 500", () -> fix(bench, 10 * JOBS), () -> fix(bench, JOBS), "10", RUNS);
        bench.compare(
                "advise on 5,000 jobs in one file, against 500",
                bench.sparkfit("advise", oneFile(bench, 10 * JOBS)),
                bench.sparkfit("advise", oneFile(bench, JOBS)),
                "10",
                RUNS);
    }

    private static Bench.Sample newRule(Bench bench) throws Exception {
        return bench.sparkfit("rules", "new", "acme-rule", bench.newFolder()).run();
    }

    private static Path copy(Bench bench, Path file) throws Exception {
        return Files.copy(file, bench.newFolder().resolve(file.getFileName()));
    }

    private static Bench.Sample fix(Bench bench, int jobs) throws Exception {
        List<Object> arguments = new ArrayList<>(List.of("fix"));
        arguments.addAll(jobFiles(bench, jobs));
        return bench.sparkfit(arguments.toArray()).run();
    }

    private static Path oneFile(Bench bench, int jobs) throws Exception {
        StringBuilder documents = new StringBuilder();
        for (Path file : jobFiles(bench, jobs)) {
            documents.append("---\n").append(Files.readString(file));
        }
        return Files.writeString(bench.newFolder().resolve("jobs.yaml"), documents);
    }

    private static List<Path> jobFiles(Bench bench, int jobs) throws Exception {
        try (Stream<Path> files = Files.walk(Fleet.write(bench.newFolder(), jobs))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
