package sparkfit.input.tree;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import sparkfit.input.text.Source;
import sparkfit.spark.Spelling;

/**
 * The first keys of a YAML or JSON text, in lower case, found without parsing it. It costs a fraction of a parse, and
 * still works on a file that no parser accepts.
 *
 * @param top the keys at the top of any document
 */
public record Outline(String text, Set<String> top) {
    /** The keys at the top of a description. */
    public static final List<String> PARTS = List.of("cluster", "job");

    private static final int MAX_KEYS = 1000;

    private static final Pattern JSON = Pattern.compile("\\s*+(\\[\\s*+)?\\{\\s*+\"");

    /** Whether the text starts as JSON does: an object with a quoted key, or a list of such. */
    public static boolean isJson(CharSequence text) {
        return JSON.matcher(text).lookingAt();
    }

    public static Outline of(String text) {
        return new Outline(text, new Scan(text, true).run());
    }

    /** The keys below the top. They are found only when asked for, since the top ones mostly suffice. */
    public Set<String> findNested() {
        return new Scan(text, false).run();
    }

    private static final class Scan {
        private final Set<String> found = new HashSet<>();
        private final String text;
        private final Source source;
        private final boolean seeksTop;
        private int at;
        private int keys;
        private int lineStart;
        private int topIndent = -1;
        private int brackets;
        private boolean braced;
        private boolean lineBegun;

        Scan(String text, boolean seeksTop) {
            this.text = text;
            source = Source.of("", text);
            this.seeksTop = seeksTop;
        }

        Set<String> run() {
            while (at < text.length() && keys < MAX_KEYS) {
                char next = text.charAt(at);
                if (next == '\n' || next == '\r') {
                    lineStart = ++at;
                    lineBegun = false;
                } else if (next == ' ' || next == '\t') {
                    at++;
                } else if (next == '#' || (next == '%' && at == lineStart)) {
                    at = source.lineEnd(at);
                } else if (at == lineStart && (text.startsWith("---", at) || text.startsWith("...", at))) {
                    at += 3;
                    topIndent = -1;
                    brackets = 0;
                } else {
                    token(next);
                }
            }
            return found;
        }

        private void token(char first) {
            int indent = at - lineStart;
            if (topIndent < 0) {
                topIndent = indent;
                braced = first == '{' && !text.startsWith("{{", at) && !text.startsWith("{%", at);
            }
            boolean top = braced ? brackets == 1 : !lineBegun && indent <= topIndent;
            lineBegun = true;
            if (seeksTop && !top && !braced) {
                at = source.lineEnd(at);
                keys++;
            } else if (first == '"' || first == '\'' || inWord(first)) {
                word(top);
            } else {
                brackets += first == '{' || first == '[' ? 1 : first == '}' || first == ']' ? -1 : 0;
                at++;
            }
        }

        private void word(boolean top) {
            char first = text.charAt(at);
            boolean quoted = !inWord(first);
            int start = quoted ? ++at : at;
            while (at < text.length() && (quoted ? inQuotes(text.charAt(at), first) : inWord(text.charAt(at)))) {
                at += first == '"' && text.charAt(at) == '\\' ? 2 : 1;
            }
            int end = Math.min(at, text.length());
            at += quoted && nextIs(first) ? 1 : 0;
            while (nextIs(' ')) {
                at++;
            }
            // A word that starts a top line was meant as a key, even if its colon is missing.
            if (nextIs(':') || (top && !braced)) {
                if (top == seeksTop) {
                    found.add(text.substring(start, end).toLowerCase(Locale.ROOT));
                }
                keys++;
            }
        }

        private boolean nextIs(char character) {
            return at < text.length() && text.charAt(at) == character;
        }

        private static boolean inWord(char character) {
            return Character.isLetterOrDigit(character) || character == '_' || character == '.';
        }

        private static boolean inQuotes(char character, char quote) {
            return character != quote && character != '\n' && character != '\r';
        }
    }

    public static boolean resemblesPart(String key) {
        return PARTS.contains(key) || Spelling.nearest(key, PARTS, 1).isPresent();
    }
}
