package sparkfit.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import sparkfit.Advisor;
import sparkfit.audit.Fleet;

/** A program that calls {@link Advisor}, with the library's own jars. */
final class LibrarySuite implements Benchmark.Suite {
    private static final List<String> LITTLE_INLINING = List.of(
            "-XX:CICompilerCount=4", "-XX:FreqInlineSize=60", "-XX:MaxInlineLevel=5", "-XX:InlineSmallCode=800");

    @Override
    public void run(Bench bench) throws Exception {
        bench.againstEmpty(
                "the first advice",
                bench.library(List.of(), Caller.class, bench.root.resolve("samples/fat-executors.yaml")),
                "");
        Path jobs = Fleet.write(bench.newFolder(), 100_000);
        Bench.Trial floor = bench.java(AuditSuite.ParseOnly.class, jobs);
        bench.compare(
                "100,000 jobs on all cores, against parsing them",
                bench.library(List.of(), Caller.class, jobs),
                floor,
                "",
                3);
        bench.compare(
                "the same with the launcher's compiler options",
                bench.library(LITTLE_INLINING, Caller.class, jobs),
                floor,
                "",
                3);
    }

    /** Advises on every file under a path. */
    public static final class Caller {
        private Caller() {}

        public static void main(String[] arguments) throws IOException {
            Advisor advisor = Advisor.builder().build();
            try (Stream<Path> files = Files.find(Path.of(arguments[0]), 2, (path, kind) -> kind.isRegularFile())) {
                System.out.println(files.toList().parallelStream()
                        .mapToInt(file -> advisor.advise(file).get(0).findings().size())
                        .sum());
            }
        }
    }
}
