package sparkfit.engine.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sparkfit.facts.Origin;

/**
 * The text of one DRL file.
 *
 * @param team false for a built-in file
 */
public record RuleFile(String name, String text, boolean team) {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\h*package\\s+([\\w.]+)");
    private static final Pattern THRESHOLD = Pattern.compile("policy\\.(?:number|text|list)\\(\\s*\"([^\"]*)\"\\s*\\)");
    private static final Pattern END = Pattern.compile("(?m)(?:^|;)\\h*end\\b");

    /** A threshold that the file reads. */
    public record Use(String path, int offset) {}

    public RuleFile {
        // A team that starts from a copy of a built-in file must not land in that file's package.
        text = team ? text.replaceFirst("(?m)^(\\h*package\\s+)sparkfit\\.", "$1team.sparkfit.") : text;
    }

    String packageName() {
        Matcher found = PACKAGE.matcher(text);
        return found.find() ? found.group(1) : "defaultpkg";
    }

    public List<Use> thresholds(int from, int to) {
        List<Use> uses = new ArrayList<>();
        Matcher found = THRESHOLD.matcher(text);
        for (int at = text.indexOf("policy.", from); at >= 0 && at < to; at = text.indexOf("policy.", at + 1)) {
            if (found.region(at, to).lookingAt() && !commentedOut(at)) {
                uses.add(new Use(found.group(1), at));
            }
        }
        return uses;
    }

    /** Where the rule's header starts. Compiled rules do not keep their lines. */
    public int startOf(String ruleName) {
        Matcher header = Pattern.compile("\\brule\\s+[\"']?" + Pattern.quote(ruleName) + "[\"'\\s]")
                .matcher(text);
        return header.find() ? header.start() : 0;
    }

    public int endOfRuleAt(int start) {
        Matcher end = END.matcher(text);
        return end.find(start) ? end.end() : text.length();
    }

    /** The first line from {@code line} on that holds the words, else that line. */
    public Origin lineWith(String words, int line) {
        List<String> lines = text.lines().toList();
        for (int index = Math.max(0, line - 1); index < lines.size(); index++) {
            if (lines.get(index).contains(words)
                    && !lines.get(index).stripLeading().startsWith("//")) {
                return new Origin(name, index + 1);
            }
        }
        return new Origin(name, Math.max(0, line));
    }

    public Origin originAt(int offset) {
        return new Origin(
                name,
                (int) text.chars().limit(offset).filter(each -> each == '\n').count() + 1);
    }

    private boolean commentedOut(int offset) {
        String before = text.substring(0, offset);
        return before.indexOf("//", before.lastIndexOf('\n') + 1) >= 0
                || (before.contains("/*") && before.lastIndexOf("/*") > before.lastIndexOf("*/"));
    }
}
