package sparkfit.input.tree;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** Says what is wrong with YAML text, at its line and without quoting it. */
final class YamlProblems {
    /** Slips from copying text out of a web page. The parser reports them on a later line, or with another cause. */
    private static final List<Map.Entry<Pattern, String>> PASTED = List.of(
            Map.entry(
                    Pattern.compile("^[ -]*\u00a0|:\u00a0"), "a no-break space (U+00A0) stands for a space; retype it"),
            Map.entry(Pattern.compile("^```"), "this is a Markdown fence; remove it"),
            Map.entry(Pattern.compile("^\\h*+/[/*]\\h"), "neither YAML nor JSON has such comments; remove it"));

    private YamlProblems() {}

    /** The parser's own message quotes the file, which may hold a secret, so only the cause is kept. */
    static ProblemException describe(RuntimeException broken, Origin reached, String text) {
        if (!(broken instanceof MarkedYAMLException marked)) {
            return invalid(reached, "this line cannot be read", text);
        }
        Mark context = marked.getContextMark();
        int line = marked.getProblemMark().getLine() + 1;
        String within = context == null || context.getLine() + 1 == line
                ? ""
                : " (" + marked.getContext() + " from line " + (context.getLine() + 1) + ")";
        return invalid(new Origin(reached.file(), line), plainCause(marked.getProblem()) + within, text);
    }

    /** The cause at its line, unless something pasted above it is the likelier one. */
    static ProblemException invalid(Origin at, String cause, String text) {
        Iterator<String> lines = text.lines().iterator();
        for (int line = 1; line <= at.line() && lines.hasNext(); line++) {
            String content = lines.next();
            for (Map.Entry<Pattern, String> pasted : PASTED) {
                if (pasted.getKey().matcher(content).find()) {
                    return new ProblemException(new Origin(at.file(), line), "not valid YAML: " + pasted.getValue());
                }
            }
        }
        return new ProblemException(at, "not valid YAML: " + cause);
    }

    private static String plainCause(String problem) {
        if (problem.contains("(TAB)")) {
            return "a tab is used to indent; use spaces";
        }
        return problem.contains("tag handle")
                ? "an unknown tag; quote a value that starts with !"
                : StringUtils.substringBefore(problem, ", but found: ");
    }
}
