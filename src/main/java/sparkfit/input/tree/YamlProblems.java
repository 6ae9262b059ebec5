package sparkfit.input.tree;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.util.Iterator;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.reader.StreamReader;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** Says what is wrong with YAML text, at its line and without quoting it. */
final class YamlProblems {
    /** The parser's time grows with the square of a line's length. */
    private static final int MAX_LINE = 1_000_000;

    /** Text copied from a web page has these where YAML needs spaces, and they look the same. */
    private static final Pattern NO_BREAK_SPACE = Pattern.compile("^[ -]*\u00a0|:\u00a0");

    private YamlProblems() {}

    /** Refuses what the parser would be slow over, or would refuse without naming the line. */
    static void checkLines(String text, String file) {
        if (text.length() <= MAX_LINE && isPlainAscii(text)) {
            return;
        }
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            number++;
            if (line.length() > MAX_LINE) {
                throw new ProblemException(
                        new Origin(file, number), "the line is over the limit of " + MAX_LINE + " characters");
            }
            for (int at = 0; at < line.length(); at = line.offsetByCodePoints(at, 1)) {
                if (!StreamReader.isPrintable(line.codePointAt(at))) {
                    throw new ProblemException(
                            new Origin(file, number),
                            "not valid YAML: it holds the control character U+%04X".formatted(line.codePointAt(at)));
                }
            }
        }
    }

    /** The parser's complaint, unless a no-break space above it is the likelier cause. */
    static ProblemException describe(JsonProcessingException broken, String text, String file) {
        ProblemException problem = worded(broken, file);
        Iterator<String> lines = text.lines().iterator();
        for (int line = 1; line <= problem.origin().line() && lines.hasNext(); line++) {
            if (NO_BREAK_SPACE.matcher(lines.next()).find()) {
                return new ProblemException(
                        new Origin(file, line),
                        "not valid YAML: a no-break space (U+00A0) stands for a space; retype it");
            }
        }
        return problem;
    }

    private static String plainCause(String problem) {
        if (problem.contains("(TAB)")) {
            return "a tab is used to indent; use spaces";
        }
        return problem.contains("tag handle") ? "an unknown tag; quote a value that starts with !" : problem;
    }

    /** The parser's own message quotes the file, which may hold a secret, so only the cause is kept. */
    private static ProblemException worded(JsonProcessingException broken, String file) {
        if (broken.getCause() instanceof MarkedYAMLException marked) {
            Mark context = marked.getContextMark();
            int line = marked.getProblemMark().getLine() + 1;
            String within = context == null || context.getLine() + 1 == line
                    ? ""
                    : " (" + marked.getContext() + " from line " + (context.getLine() + 1) + ")";
            String cause = plainCause(marked.getProblem());
            return new ProblemException(new Origin(file, line), "not valid YAML: " + cause + within);
        }
        JsonLocation location = broken.getLocation();
        String cause = broken.getOriginalMessage().startsWith("Expected a field name")
                ? "a key must be plain text; is this a template?"
                : broken.getOriginalMessage().lines().findFirst().orElse("");
        return new ProblemException(
                new Origin(file, location == null ? 0 : Math.max(1, location.getLineNr())),
                (broken instanceof StreamConstraintsException ? "over a limit: " : "not valid YAML: ") + cause);
    }

    private static boolean isPlainAscii(String text) {
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            if (letter > '~' || (letter < ' ' && letter != '\n' && letter != '\r')) {
                return false;
            }
        }
        return true;
    }
}
