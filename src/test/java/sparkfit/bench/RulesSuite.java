package sparkfit.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One job under a team's rules: straight after an edit, and once they are cached. */
final class RulesSuite implements Benchmark.Suite {
    private static final int RULES = 200;

    private static final String RULE = """
            rule "Limit %1$d"
              @id("limit-%1$d")
            when
              %2$s
            then
              report.against($shape, "The heap is {size}.", $shape.heapMiB());
            end
            """;

    @Override
    public void run(Bench bench) throws Exception {
        Path job = bench.root.resolve("samples/fat-executors.yaml");
        Path house = Files.createDirectory(bench.scratch.resolve("house"));
        for (String name : new String[] {"house.drl", "policy.yaml"}) {
            Files.copy(bench.root.resolve("samples/team-rules").resolve(name), house.resolve(name));
        }
        measure(bench, "3 team rules", job, house.resolve("house.drl"), "13", "22");

        // The job has a heap of 60g, so that one of these rules fires.
        IntFunction<String> over = number -> "$shape : Shape(heapMiB > " + (60 * 1024 + number - 1) + ")";
        measure(bench, "200 rules in 20 packages", job, write(bench, "split", 20, over), "", "");
        measure(bench, "200 rules in one package", job, write(bench, "whole", 1, over), "", "");
    }

    /** Returns the first file. */
    private static Path write(Bench bench, String name, int files, IntFunction<String> condition) throws Exception {
        Path folder = Files.createDirectory(bench.scratch.resolve(name));
        for (int file = 0; file < files; file++) {
            String rules = IntStream.range(file * RULES / files, (file + 1) * RULES / files)
                    .mapToObj(number -> RULE.formatted(number, condition.apply(number)))
                    .collect(Collectors.joining("\n"));
            Files.writeString(
                    folder.resolve("team" + file + ".drl"),
                    "package team" + file + "\nimport sparkfit.facts.*\nglobal sparkfit.facts.Report report\n\n"
                            + rules);
        }
        return folder.resolve("team0.drl");
    }

    private static void measure(Bench bench, String name, Path job, Path edited, String whenCached, String afterEdit)
            throws Exception {
        Bench.Trial advise = bench.sparkfit("advise", job, "--rules", edited.getParent());
        bench.againstEmpty(name + ", cached", advise, whenCached);
        bench.againstEmpty(
                name + ", after an edit",
                editing(edited, "\nthen.*", number -> "\nthen int edit" + number + ";", advise),
                afterEdit);
    }

    /** Before each run, puts something new in place of the pattern's first match. */
    private static Bench.Trial editing(Path file, String pattern, IntFunction<String> replacement, Bench.Trial trial)
            throws IOException {
        String original = Files.readString(file);
        AtomicInteger runs = new AtomicInteger();
        return () -> {
            Files.writeString(file, original.replaceFirst(pattern, replacement.apply(runs.incrementAndGet())));
            return trial.run();
        };
    }
}
