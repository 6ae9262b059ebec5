package sparkfit.input.shell;

import sparkfit.facts.ProblemException;
import sparkfit.input.text.Text;

/** Finds where quotes and brackets end in shell text. Characters inside a placeholder have no special meaning. */
final class QuoteScanner {
    private static final char PLAIN = 'x';

    private final Text text;
    private final HereDocuments documents = new HereDocuments(this);

    QuoteScanner(Text text) {
        this.text = text;
    }

    Text text() {
        return text;
    }

    HereDocuments documents() {
        return documents;
    }

    /** The character as the shell sees it, or 0 past the end. */
    char at(int index) {
        if (index >= text.length()) {
            return 0;
        }
        char value = text.charAt(index);
        return Character.isLetterOrDigit(value) || text.character(index).known() ? value : PLAIN;
    }

    /** The length of the backslash and line break at this place, or 0. */
    int continuation(int index) {
        return at(index) == '\\' && lineBreak(index + 1) > 0 ? 1 + lineBreak(index + 1) : 0;
    }

    int lineBreak(int index) {
        return at(index) == '\r' ? (at(index + 1) == '\n' ? 2 : 1) : at(index) == '\n' ? 1 : 0;
    }

    int lineEnd(int index) {
        int end = index;
        while (end < text.length() && lineBreak(end) == 0) {
            end++;
        }
        return end;
    }

    /** The end of the escape, quote or substitution that starts here; else of the one character. */
    int skip(int index) {
        return skip(index, 0);
    }

    /** The end of the brackets that open here. */
    int skipBrackets(int open) {
        return brackets(open, 0);
    }

    private int skip(int index, int depth) {
        return switch (at(index)) {
            case '\\' -> Math.min(text.length(), index + Math.max(2, continuation(index)));
            case '\'' -> quoted(index, false, depth);
            case '"', '`' -> quoted(index, true, depth);
            case '$' ->
                switch (at(index + 1)) {
                    case '(', '{' -> brackets(index + 1, depth + 1);
                    case '\'' -> quoted(index + 1, true, depth);
                    default -> index + 1;
                };
            default -> index + 1;
        };
    }

    private int quoted(int open, boolean escapes, int depth) {
        char quote = at(open);
        int index = open + 1;
        while (index < text.length() && at(index) != quote) {
            boolean nested = quote == '"' && (at(index) == '`' || (at(index) == '$' && at(index + 1) != '\''));
            index = nested || (escapes && at(index) == '\\') ? skip(index, depth) : index + 1;
        }
        return closed(open, index);
    }

    private int brackets(int open, int depth) {
        WorkLimit.checkDepth(depth, text.character(open));
        char close = at(open) == '(' ? ')' : '}';
        int index = open + 1;
        while (index < text.length() && at(index) != close) {
            if (close == ')' && at(index) == '(') {
                index = brackets(index, depth + 1);
            } else if (close == ')' && at(index) == '#' && Character.isWhitespace(at(index - 1))) {
                index = lineEnd(index);
            } else if (close == ')' && at(index) == '<' && at(index + 1) == '<') {
                index = documents.skip(index);
            } else {
                index = skip(index, depth);
            }
        }
        return closed(open, index);
    }

    private int closed(int open, int close) {
        if (close >= text.length()) {
            throw new ProblemException(
                    text.character(open).origin(), "the " + at(open) + " that opens here is never closed");
        }
        return close + 1;
    }
}
