package sparkfit.input.text;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Finds the variables and templates that another tool fills in, and gives them the user's values or marks them unknown. */
public final class Placeholders {
    private static final String TEMPLATES = "\\{%-? ?if\\b[^\\r\\n]{0,500}?\\{%-? ?endif ?-?%}"
            + "|\\$?\\{\\{(?:(?!\\{\\{)[^\\r\\n]){0,500}?}}|\\{%(?:(?!\\{%)[^\\r\\n]){0,500}?%}"
            + "|%%\\w{1,80}%%|(?<!\\w)@\\w{1,80}@|(?<![<\\w])<[A-Za-z][\\w-]{0,80}>";
    private static final Pattern IN_SCRIPTS = Pattern.compile(TEMPLATES);
    private static final Pattern ANY =
            Pattern.compile(TEMPLATES + "|\\$\\{[^}\\r\\n]{1,200}+}|\\$\\([^)\\r\\n]{1,200}+\\)|\\$\\w{1,80}");
    private static final Pattern NAME = Pattern.compile("[$%@<{(\\s.-]*+([\\w.-]*\\w)\\s*(?:\\|.*|[%@>})\\s-]*)");

    private Placeholders() {}

    /** Fills in a value from a file that no shell reads. */
    public static Text resolve(Text text, Map<String, String> variables) {
        return resolve(text, variables, ANY);
    }

    /** Fills in a script's templates, and leaves its own variables to the shell. */
    public static Text resolveTemplates(Text script, Map<String, String> variables) {
        return resolve(script, variables, IN_SCRIPTS);
    }

    /** Steps through the placeholders in a text. */
    public static Matcher in(String text) {
        return ANY.matcher(text);
    }

    /** A quick test. If it is false, the text has no placeholder. */
    public static boolean mayBeIn(String text) {
        return StringUtils.containsAny(text, "$%@<") || text.contains("{{");
    }

    private static Text resolve(Text text, Map<String, String> variables, Pattern pattern) {
        Matcher found = pattern.matcher(text.toString());
        if (!mayBeIn(text.toString()) || !found.find()) {
            return text;
        }
        TextBuilder characters = new TextBuilder();
        int done = 0;
        do {
            characters.add(text.subSequence(done, found.start()));
            Matcher name = NAME.matcher(found.group());
            String value = name.matches() ? variables.get(name.group(1)) : null;
            Text written = text.subSequence(found.start(), found.end());
            characters.add(
                    value == null
                            ? written.unknown()
                            : Text.standingFor(written.first(), value, SourceChar.Kind.SUPPLIED));
            done = found.end();
        } while (found.find());
        characters.add(text.from(done));
        return characters.take();
    }
}
