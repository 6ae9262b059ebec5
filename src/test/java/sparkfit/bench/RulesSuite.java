package sparkfit.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One job under a team's rules: straight after an edit, and once they are cached. */
final class RulesSuite implements Benchmark.Suite {
    private static final int RULES_PER_FILE = 10;

    private static final String RULE = """
            rule "Limit %1$d"
              @id("limit-%1$d")
            when
              Job(label("team") == "team-%1$d")
              $shape : Shape(heapMiB > %2$d)
            then
              report.against($shape, "The heap is {size}.", $shape.heapMiB());
            end
            """;

    @Override
    public void run(Bench bench) throws Exception {
        Path house = Files.createDirectory(bench.scratch.resolve("house"));
        for (String name : new String[] {"house.drl", "policy.yaml"}) {
            Files.copy(bench.root.resolve("samples/team-rules").resolve(name), house.resolve(name));
        }
        measure(bench, "3 team rules", house.resolve("house.drl"));

        Path many = Files.createDirectory(bench.scratch.resolve("many"));
        for (int file = 0; file < 200 / RULES_PER_FILE; file++) {
            String rules = IntStream.range(file * RULES_PER_FILE, (file + 1) * RULES_PER_FILE)
                    .mapToObj(number -> RULE.formatted(number, 4096 + 128 * number))
                    .collect(Collectors.joining("\n"));
            Files.writeString(
                    many.resolve("team" + file + ".drl"),
                    "package team" + file + "\nimport sparkfit.facts.*\nglobal sparkfit.facts.Report report\n\n"
                            + rules);
        }
        measure(bench, "200 team rules in 20 packages", many.resolve("team0.drl"));
    }

    private static void measure(Bench bench, String name, Path edited) throws Exception {
        Bench.Trial advise = bench.sparkfit(
                "advise", bench.root.resolve("samples/fat-executors.yaml"), "--rules", edited.getParent());
        bench.againstEmpty(name + ", cached", advise, "10");
        Bench.Trial afterEdit = () -> {
            Files.writeString(edited, "// edited\n", StandardOpenOption.APPEND);
            return advise.run();
        };
        bench.againstEmpty(name + ", after an edit", afterEdit, "20");
    }
}
