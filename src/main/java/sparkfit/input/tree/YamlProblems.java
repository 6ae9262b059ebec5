package sparkfit.input.tree;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** Says what is wrong with YAML text, at its line and without quoting it. */
final class YamlProblems {
    /** What comes along when text is copied from a page. The parser stumbles only later, or names another cause. */
    private static final List<Map.Entry<Pattern, String>> PASTED = List.of(
            Map.entry(
                    Pattern.compile("^[ -]*\u00a0|:\u00a0"), "a no-break space (U+00A0) stands for a space; retype it"),
            Map.entry(Pattern.compile("^```"), "this is a Markdown fence; remove it"),
            Map.entry(Pattern.compile("^\\h*+/[/*]\\h"), "neither YAML nor JSON has such comments; remove it"));

    private YamlProblems() {}

    /** The parser's complaint, unless something pasted above it is the likelier cause. */
    static ProblemException describe(JsonProcessingException broken, String text, String file) {
        ProblemException problem = worded(broken, file);
        Iterator<String> lines = text.lines().iterator();
        for (int line = 1; line <= problem.origin().line() && lines.hasNext(); line++) {
            String content = lines.next();
            for (Map.Entry<Pattern, String> pasted : PASTED) {
                if (pasted.getKey().matcher(content).find()) {
                    return new ProblemException(new Origin(file, line), "not valid YAML: " + pasted.getValue());
                }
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
}
