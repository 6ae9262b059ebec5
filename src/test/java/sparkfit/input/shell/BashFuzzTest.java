package sparkfit.input.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sparkfit.Fuzz;
import sparkfit.facts.Job;
import sparkfit.facts.Value;
import sparkfit.input.JobFiles;

/** Made-up scripts that only set variables and print, against what Bash itself hands to spark-submit. */
class BashFuzzTest {
    private static final String BASH = "/bin/bash";
    private static final String KEY = "spark.yarn.queue";

    private final Random random = Fuzz.random();

    @Test
    void aValueThatCountsAsKnownIsTheOneThatBashGives(@TempDir Path folder) throws IOException, InterruptedException {
        assumeTrue(Files.isExecutable(Path.of(BASH)), "no Bash");
        List<String> scripts =
                Stream.generate(this::script).limit(Fuzz.rounds(600)).toList();
        Path all = Files.writeString(
                folder.resolve("all.sh"),
                scripts.stream()
                        .map(script -> "unset A B C L; unset -f f\n" + script + "\necho\n")
                        .collect(Collectors.joining("", "spark-submit() { printf '%s' \"${2#*=}\"; }\n", "")));
        ProcessBuilder bash = new ProcessBuilder(BASH, all.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        bash.environment().clear();
        List<String> given = new String(bash.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();

        assertThat(given.size()).isEqualTo(scripts.size());
        int known = 0;
        for (int index = 0; index < scripts.size(); index++) {
            Job job = JobFiles.parse(scripts.get(index), "run.sh", Map.of())
                    .get(0)
                    .job();
            Value read = job.conf().get(KEY);
            boolean whole =
                    job.name().equals("app.jar") && job.source().unresolved().isEmpty();
            if (whole && read != null && !read.text().contains("$")) {
                assertThat(read.text()).as(scripts.get(index)).isEqualTo(given.get(index));
                known++;
            }
        }
        assertThat(known).isGreaterThan(scripts.size() / 3);
    }

    private String script() {
        return "A=a B=b\n"
                + Stream.generate(() -> statement(0) + "\n")
                        .limit(random.nextInt(5))
                        .collect(Collectors.joining()) + "spark-submit --conf " + KEY + "=" + word(0) + " app.jar";
    }

    private String statement(int depth) {
        String name = Fuzz.anyOf(random, "A", "B", "C");
        if (depth < 2 && random.nextInt(3) == 0) {
            return Fuzz.anyOf(
                            random,
                            "( %s )",
                            "{ %s; }",
                            "if true; then %s; fi",
                            "if false; then %s; else %s; fi",
                            "false && { %s; }",
                            "true && { %s; }",
                            "true || { %s; }",
                            "false && { :; %s; }",
                            "true || A=9",
                            "[ -z \"$C\" ] && { %s; }",
                            "test \"$A\" || { %s; }",
                            "if [ -n \"$C\" ]; then %s; else %s; fi",
                            "false && if true; then %s; else %s; fi",
                            "for C in 1 2; do %s; done",
                            "for C in 3; do %s; done",
                            "case x in y) %s;; *) %s;; esac",
                            "case x in (x) %s;; esac",
                            "{ %s; } | :",
                            ": \"$( %s )\"",
                            "{ %s; } & wait")
                    .formatted(statement(depth + 1), statement(depth + 1));
        }
        return Fuzz.anyOf(
                        random,
                        "N=%s",
                        "N=%s",
                        "N+=%s",
                        "export N=%s",
                        "N=%s true",
                        "unset N",
                        ": \"${N:=d}\"",
                        "N=%s; L=(\"$N\" x); A=${L[1]}",
                        "f() { N=$1; }; f %s",
                        "f() { local N=%s; }; f",
                        "f() { local N; A=${N:-none}; }; f",
                        "f() { shift; N=$1; }; f x %s",
                        "f() { return; N=%s; }; f",
                        "N=%s | :")
                .replace("N", name)
                .formatted(word(0));
    }

    private String word(int depth) {
        return Stream.generate(() -> piece(depth)).limit(1 + random.nextInt(2)).collect(Collectors.joining());
    }

    private String piece(int depth) {
        if (depth < 1 && random.nextInt(4) == 0) {
            return Fuzz.anyOf(random, "${A:-%s}", "${B-%s}", "${A:+%s}", "${C:-%s}")
                    .formatted(piece(depth + 1).replace("\\ ", "_"));
        }
        return Fuzz.anyOf(
                random,
                "4g",
                "7",
                "''",
                "\"\"",
                "'x y'",
                "\"p q\"",
                "\\ ",
                "\\\"",
                "\"\\x\"",
                "$'z'",
                "${A}",
                "\"$A\"",
                "${B}",
                "\"${B}\"",
                "\"${C}\"",
                "$((2 + 3 * 4))",
                "$(( (9 - 2) / 2 ))",
                "x\\\ny");
    }
}
