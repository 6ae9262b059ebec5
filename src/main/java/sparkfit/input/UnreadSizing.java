package sparkfit.input;

import java.util.BitSet;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.text.Source;

/** Finds sizing keys in text that no reader took, so that the file does not pass for sound. */
final class UnreadSizing {
    private static final Pattern SIZING = Pattern.compile(
            "(spark\\.(?:executor\\.(?:memory|memoryOverhead|cores|instances)|yarn\\.executor\\.memoryOverhead|driver\\.memory"
                    + "|cores\\.max|dynamicAllocation\\.maxExecutors|sql\\.shuffle\\.partitions))(?=\\\\?[\"']?\\h*[,=:<]|\\h+[0-9$])"
                    + "|--(?:executor-(?:memory|cores)|num-executors|total-executor-cores)\\b"
                    + "|\\b(?:executor_?(?:[mM]emory|[cC]ores)|num_?[eE]xecutors)(?=[\"']?\\h*[=:]\\h*[\"'0-9])");
    private static final Pattern COMMENT = Pattern.compile("\\s*(#|//|\\*|/\\*|-- )");
    private static final Pattern FIGURE = Pattern.compile("[\\h\\\\\"'=:,]*+[0-9]");

    /** A line that only shows text, such as a script's usage. */
    private static final Pattern SHOWN = Pattern.compile("\\s*+(echo|printf|log\\w*)\\b(?:[^>|]|>&2)*+");

    private UnreadSizing() {}

    /** The first sizing key outside a comment, in a file that holds no job. */
    static Optional<ProblemException> in(Source source) {
        return first(source, new BitSet(), (line, key) -> true);
    }

    /** The first that is given a figure, outside the lines that jobs were read from. */
    static Optional<ProblemException> beside(Source source, BitSet read) {
        return first(
                source,
                read,
                (line, key) ->
                        FIGURE.matcher(line).region(key.end(), line.length()).lookingAt()
                                && !SHOWN.matcher(line).matches());
    }

    private static Optional<ProblemException> first(
            Source source, BitSet read, BiPredicate<String, MatchResult> counts) {
        Iterator<String> lines =
                (mayBeIn(source.text()) ? source.text() : "").lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next();
            if (!read.get(number) && mayBeIn(line) && !COMMENT.matcher(line).lookingAt()) {
                Matcher key = SIZING.matcher(line);
                if (key.find() && counts.test(line, key)) {
                    return Optional.of(new ProblemException(
                            new Origin(source.file(), number),
                            "sets " + key.group() + " in a form that sparkfit does not read"));
                }
            }
        }
        return Optional.empty();
    }

    private static boolean mayBeIn(String text) {
        return text.contains("xecutor") || text.contains("spark.");
    }
}
