package sparkfit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import sparkfit.facts.ProblemException;
import sparkfit.input.NotReadException;

/** Chance for the fuzz tests. {@code -Dfuzz=50} runs them fifty times as long, on another seed. */
public final class Fuzz {
    private static final int SCALE = Integer.getInteger("fuzz", 1);
    private static final Pattern TOKEN = Pattern.compile("(?s)\\w+|.");
    private static final List<String> ODD = List.of(
            "",
            " ",
            "\t",
            "\n",
            "\r",
            "\r\n",
            "\"",
            "'",
            "\\",
            "#",
            ":",
            ": ",
            ",",
            "-",
            "- ",
            "=",
            "$",
            "$X",
            "${",
            "{{ x }}",
            "{",
            "}",
            "[",
            "]",
            "{}",
            "[]",
            "\"\"",
            "&a ",
            "*a",
            "!x ",
            "|",
            ">",
            "<<",
            "---\n",
            "null",
            "true",
            "0",
            "-1",
            "0.5",
            "1e9",
            "NaN",
            "2147483648",
            "9223372036854775807",
            "99999999999999999999",
            "9999p",
            "\u00a0",
            "\u0085",
            "\u2028",
            "\uFEFF",
            "\uD83C\uDF19",
            "\u0130",
            "\\u0000");

    private Fuzz() {}

    public static Random random() {
        return new Random(SCALE);
    }

    public static int rounds(int quick) {
        return quick * SCALE;
    }

    public static String anyOf(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** The text after a few slips: a word or a line is lost, doubled or replaced, or the end is missing. */
    public static String slip(String text, Random random) {
        String slipped = text;
        for (int slips = 1 + random.nextInt(3); slips > 0 && !slipped.isEmpty(); slips--) {
            List<String> parts = new ArrayList<>(
                    random.nextInt(5) == 0
                            ? List.of(slipped.split("(?<=\n)"))
                            : TOKEN.matcher(slipped)
                                    .results()
                                    .map(MatchResult::group)
                                    .toList());
            int at = random.nextInt(parts.size());
            String other = random.nextInt(4) == 0
                    ? parts.get(random.nextInt(parts.size()))
                    : ODD.get(random.nextInt(ODD.size()));
            switch (random.nextInt(12)) {
                case 0 -> parts.subList(at, parts.size()).clear();
                case 1, 2 -> parts.remove(at);
                case 3, 4, 5 -> parts.add(at, other);
                default -> parts.set(at, other);
            }
            slipped = String.join("", parts);
        }
        return slipped;
    }

    /** Whether the reader took the input. A refusal must be a problem that names its file; anything else is a crash. */
    public static boolean accepts(String input, Runnable reader) {
        try {
            reader.run();
            return true;
        } catch (ProblemException refused) {
            assertThat(refused.origin().file())
                    .as("%s for %s", refused.getMessage(), input)
                    .isNotEmpty();
            return false;
        } catch (NotReadException listed) {
            return false;
        } catch (RuntimeException crash) {
            throw new AssertionError(input, crash);
        }
    }
}
