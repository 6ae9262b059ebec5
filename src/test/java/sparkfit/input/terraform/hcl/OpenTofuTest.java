package sparkfit.input.terraform.hcl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sparkfit.Fuzz;

/** Holds the values of generated expressions against those of OpenTofu. */
class OpenTofuTest {
    /** For each type, its forms. A letter after a section sign stands for an expression of that type. */
    private static final Map<Character, List<String>> FORMS = Map.of(
            'n',
            List.of(
                    "§n + §n",
                    "§n - §n",
                    "§n * §n",
                    "§n * §N + §n",
                    "§n / §N",
                    "§n - §N % §N",
                    "-§N",
                    "(§n)",
                    "(§b ? §n : §n)",
                    "(§b ? §n : §b ? §n : §n)",
                    "floor(§n)",
                    "ceil(§n)",
                    "floor(§N * §N)",
                    "abs(§n)",
                    "min(§n, §n)",
                    "max([§n, §n]...)",
                    "sum([§n, §n])",
                    "length(§l)",
                    "\"${§n}\"",
                    "tonumber(\"0§N\")",
                    "try(§m.b, §n)",
                    "lookup(§m, §S, §n)",
                    "jsondecode(jsonencode(§n))",
                    "range(2, 6)[1]"),
            'b',
            List.of(
                    "§n < §n",
                    "§n >= §n",
                    "§n == §n",
                    "§s != §s",
                    "§b && §b",
                    "§b || §b",
                    "!§B",
                    "!(§b)",
                    "§n > §n == §B",
                    "contains(§l, §s)",
                    "can(§m.a)",
                    "startswith(§s, §s)",
                    "§N == \"4\"",
                    "§s == null"),
            's',
            List.of(
                    "\"${§n}g\"",
                    "\"a ${~ §s ~} \\n b${§b}\"",
                    "\"%{ if §b } x %{~ else ~} ${§s} %{ endif }\"",
                    "\"%{ for i, x in §l ~} ${i}=${x} %{ endfor }\"",
                    "\"$${a}%%{b}$ \\\"${§s}\"",
                    "upper(§s)",
                    "lower(§s)",
                    "trimspace(§s)",
                    "chomp(§s)",
                    "join(§s, §l)",
                    "format(\"%s-%d%%\", §s, length(§l))",
                    "replace(§s, \"a\", §s)",
                    "trimsuffix(§s, \"g\")",
                    "trimprefix(§s, \"a\")",
                    "coalesce(§s, \"z\")",
                    "element(concat(§l, [\"e\"]), 5)",
                    "tostring(§n)",
                    "(<<-E\n    a ${§n}\n\n      b\n    E\n)",
                    "(<<E\n  %{ for x in §l ~}\n  - ${x}\n  %{~ endfor }\n\nE\n)",
                    "(<<-E\n    a\n    %{ if §b ~}\n      b\n    %{ endif ~}\n    c\n  E\n)"),
            'l',
            List.of(
                    "[§s, §s]",
                    "[\n§s,\n]",
                    "concat(§l, §l)",
                    "compact(§l)",
                    "split(\"a\", §s)",
                    "keys(§m)",
                    "flatten([§l, [§l]])",
                    "[for x in §l : upper(x) if §b]",
                    "[for k, v in §m : \"${k}${v}\"]",
                    "[for k, v in toset(§L) : k]",
                    "[{a = §s}, {a = §s}][*].a",
                    "[{a = §s}].*.a"),
            'm',
            List.of(
                    "{a = §n, \"8g\" : §n}",
                    "{\n b = §n\n\n (§S) = §n,\n}",
                    "merge(§m, null, §m)",
                    "{\nfor k, v in §m :\n \"${k}x\" => v * 2\n}",
                    "zipmap([\"b\", \"a\"], [§n, §n])",
                    "yamldecode(yamlencode({a = floor(§n)}))"));

    private static final Map<Character, List<String>> LITERALS = Map.of(
            'n', List.of("1", "3", "4", "7", "10", "30", "100", "0.1", "0.7", "0.9", "0.29", "2.50", "1e3"),
            'b', List.of("true", "false"),
            's', List.of("\"a\"", "\"b\"", "\"8g\"", "\" a \"", "\"\""),
            'l', List.of("[\"b\", \"a\", \"b\"]", "[\"\"]"),
            'm', List.of("{}", "{a = 1, b = 2}"));

    private final Random random = Fuzz.random();

    @Test
    void everyValueIsOpenTofus(@TempDir Path folder) throws Exception {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(bin -> Files.isExecutable(Path.of(bin, "tofu"))),
                "tofu is not on the PATH");
        List<String> expressions = Stream.generate(() -> generate("nnbsslm".charAt(random.nextInt(7)), 3))
                .limit(Fuzz.rounds(2000))
                .toList();
        Files.writeString(
                folder.resolve("main.tf"), "locals {\nall = [\n" + String.join(",\n", expressions) + "\n]\n}\n");
        Path question = Files.writeString(folder.resolve("question"), "base64encode(jsonencode(local.all))\n");
        Path errors = folder.resolve("errors");
        Process tofu = new ProcessBuilder("tofu", "console", "-no-color")
                .directory(folder.toFile())
                .redirectInput(question.toFile())
                .redirectError(errors.toFile())
                .start();
        String answer = new String(tofu.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(tofu.waitFor()).as(() -> contentOf(errors.toFile())).isZero();

        ObjectMapper json = new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
        JsonNode expected = json.readTree(json.readTree(answer).binaryValue());
        List<String> differences = new ArrayList<>();
        int unknown = 0;
        for (int index = 0; index < expressions.size(); index++) {
            JsonNode ours = json.readTree(Expressions.json(expressions.get(index)));
            if (!Expressions.value(expressions.get(index)).known()) {
                unknown++;
            } else if (!ours.equals(expected.get(index))) {
                differences.add(expressions.get(index) + " is " + expected.get(index) + ", not " + ours);
            }
        }
        differences.sort(Comparator.comparingInt(String::length));
        assertThat(differences).isEmpty();
        // The rounding error that is left of 0.9 % 0.1 is too small to be followed.
        assertThat(unknown).isLessThan(expressions.size() / 100);
    }

    /** A capital letter asks for a literal. */
    private String generate(char type, int depth) {
        boolean literal = depth == 0 || Character.isUpperCase(type) || random.nextInt(5) == 0;
        List<String> forms = (literal ? LITERALS : FORMS).get(Character.toLowerCase(type));
        return Pattern.compile("§(.)")
                .matcher(forms.get(random.nextInt(forms.size())))
                .replaceAll(
                        hole -> Matcher.quoteReplacement(generate(hole.group(1).charAt(0), depth - 1)));
    }
}
