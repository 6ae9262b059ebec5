package sparkfit.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sparkfit.Fuzz;
import sparkfit.facts.CommandMistake;
import sparkfit.facts.Job;
import sparkfit.facts.Origin;
import sparkfit.facts.Value;
import sparkfit.input.project.Glob;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.Scalars;
import sparkfit.spark.Size;

/** Sizes, globs and spark-submit's options in many spellings, each against a model of its own. */
class SpellingsFuzzTest {
    private final Random random = Fuzz.random();

    @Test
    void aSizeIsItsNumberTimesAPowerOf1024() {
        for (int round = 0; round < Fuzz.rounds(2_000); round++) {
            int quarters = 4 + random.nextInt(4_000);
            int power = 1 + random.nextInt(4);
            String unit = "bkmgt".charAt(power) + Fuzz.anyOf(random, "", "b", "i", "ib");
            String typed = quarters / 4.0
                    + Fuzz.anyOf(random, "", " ", "\u00a0")
                    + (random.nextBoolean() ? unit : unit.toUpperCase(Locale.ROOT));
            String slipped = Fuzz.slip(typed, random);

            assertThat(size(typed).bytes()).as(typed).isEqualTo(quarters * (1L << (10 * power)) / 4);
            if (Fuzz.accepts(slipped, () -> size(slipped)) && size(slipped).bytes() > 0) {
                assertThat(slipped.strip()).matches("(?i)[0-9]+(\\.[0-9]+)?\\h*[bkmgtp]i?b?");
            }
        }
    }

    @Test
    void aGlobMatchesFolderByFolder() {
        int matched = 0;
        for (int round = 0; round < Fuzz.rounds(5_000); round++) {
            List<String> steps = several("a", "b", "*", "**", "a*", "*.sh", "?", "{a,b}", "[ab]");
            List<String> path = several("a", "b", "ab", "a.sh");
            String pattern = String.join("/", steps);
            boolean expected = covers(steps.size() == 1 ? List.of("**", steps.get(0)) : steps, path);

            assertThat(new Glob(pattern, Origin.NOWHERE).matches(Path.of(String.join("/", path))))
                    .as("%s on %s", pattern, path)
                    .isEqualTo(expected);
            matched += expected ? 1 : 0;
            String slipped = Fuzz.slip(pattern, random);
            Fuzz.accepts(slipped, () -> new Glob(slipped, new Origin("project", 1)));
        }
        assertThat(matched).isGreaterThan(500);
    }

    @Test
    void theLastFlagBeatsTheLastConfAndWordsAfterTheApplicationAreItsOwn() {
        for (int round = 0; round < Fuzz.rounds(2_000); round++) {
            StringBuilder command = new StringBuilder("spark-submit");
            String flag = "";
            String conf = "";
            for (int option = random.nextInt(6); option > 0; option--) {
                String heap = option + "g";
                command.append(Fuzz.anyOf(random, " ", "\t", " \\\n  "));
                switch (random.nextInt(3)) {
                    case 0 -> {
                        command.append(Fuzz.anyOf(random, "--executor-memory ", "--executor-memory=") + heap);
                        flag = heap;
                    }
                    case 1 -> {
                        command.append(
                                Fuzz.anyOf(random, "--conf ", "--conf=", "-c ") + "spark.executor.memory=" + heap);
                        conf = heap;
                    }
                    default ->
                        command.append(Fuzz.anyOf(
                                random,
                                "-v",
                                "--supervise",
                                "--jars x.jar",
                                "--py-files=x.py",
                                "--name --executor-memory",
                                "--conf a=b=c",
                                "2>log"));
                }
            }
            Job job = JobFiles.parse(command + " app.jar --executor-memory 99g", "run.sh", Map.of())
                    .get(0)
                    .job();

            assertThat(job.conf()
                            .getOrDefault("spark.executor.memory", new Value("", Origin.NOWHERE))
                            .text())
                    .as("%s", command)
                    .isEqualTo(flag.isEmpty() ? conf : flag);
            assertThat(job.source().mistakes()).as("%s", command).noneMatch(CommandMistake::refused);
        }
    }

    /** Whether the steps match the path or a folder of it. */
    private static boolean covers(List<String> steps, List<String> path) {
        if (steps.isEmpty()) {
            return true;
        }
        List<String> rest = steps.subList(1, steps.size());
        if (steps.get(0).equals("**")) {
            return IntStream.rangeClosed(0, path.size())
                    .anyMatch(skipped -> covers(rest, path.subList(skipped, path.size())));
        }
        String name = steps.get(0)
                .replace(".", "\\.")
                .replace("*", ".*")
                .replace("?", ".")
                .replace("{a,b}", "[ab]");
        return !path.isEmpty() && path.get(0).matches(name) && covers(rest, path.subList(1, path.size()));
    }

    private List<String> several(String... choices) {
        return Stream.generate(() -> Fuzz.anyOf(random, choices))
                .limit(1 + random.nextInt(4))
                .toList();
    }

    private static Size size(String text) {
        return Scalars.size(Node.scalar("memory", new Origin("job.yaml", 1), text));
    }
}
