package sparkfit.input;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.text.Source;

/** A file sets sizing keys in a form that is not read, such as program code. */
public final class NotReadException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private static final Pattern SIZING = Pattern.compile(
            "(spark\\.(?:executor\\.(?:memory|memoryOverhead|cores|instances)|yarn\\.executor\\.memoryOverhead|driver\\.memory"
                    + "|cores\\.max|dynamicAllocation\\.maxExecutors|sql\\.shuffle\\.partitions))(?=\\\\?[\"']?\\h*[,=:<]|\\h+[0-9$])"
                    + "|--(?:executor-(?:memory|cores)|num-executors|total-executor-cores)\\b"
                    + "|\\b(?:executor_?(?:[mM]emory|[cC]ores)|num_?[eE]xecutors)(?=[\"']?\\h*[=:]\\h*[\"'0-9])");
    private static final Pattern COMMENT = Pattern.compile("\\s*(#|//|\\*|/\\*|-- ).*");

    private final ProblemException problem;

    private NotReadException(Origin origin, String key) {
        super(origin + ": not read");
        problem = new ProblemException(origin, "sets " + key + " in a form that sparkfit does not read");
    }

    /** Throws if the text sets a sizing key outside a comment. */
    static void check(String text, String file) {
        if (!text.contains("xecutor") && !text.contains("spark.")) {
            return;
        }
        Source source = Source.of(file, text);
        Matcher key = SIZING.matcher(text);
        for (int from = 0; key.find(from); from = source.lineEnd(key.end())) {
            if (!COMMENT.matcher(text)
                    .region(source.lineStart(key.start()), key.start())
                    .matches()) {
                throw new NotReadException(source.origin(key.start()), key.group());
            }
        }
    }

    /** The file, the line and the key. */
    public ProblemException problem() {
        return problem;
    }
}
