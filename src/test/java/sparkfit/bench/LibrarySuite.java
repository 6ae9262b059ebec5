package sparkfit.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import sparkfit.Advisor;
import sparkfit.audit.Fleet;

/** A program that calls {@link Advisor}, with the library's own jars and the JVM's defaults. */
final class LibrarySuite implements Benchmark.Suite {
    @Override
    public void run(Bench bench) throws Exception {
        bench.againstEmpty(
                "the first advice", bench.library(Caller.class, bench.root.resolve("samples/fat-executors.yaml")), "");
        Path jobs = Fleet.write(bench.newFolder(), 100_000);
        bench.compare(
                "100,000 jobs on all cores, against parsing them",
                bench.library(Caller.class, jobs),
                bench.java(AuditSuite.ParseOnly.class, jobs),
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
