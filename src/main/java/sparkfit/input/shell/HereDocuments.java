package sparkfit.input.shell;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the body of a here-document. */
final class HereDocuments {
    private static final Pattern OPENING = Pattern.compile("<<-?\\h*['\"\\\\]?([A-Za-z_]\\w*)");

    private final QuoteScanner scanner;

    /** Where each distinct line occurs last. With it, a missing delimiter costs no search to the end. */
    private @Nullable Map<String, Integer> lastLines;

    HereDocuments(QuoteScanner scanner) {
        this.scanner = scanner;
    }

    /** The start of the line that holds just the delimiter, or the end of the text. */
    int bodyEnd(int start, String delimiter) {
        int line = start;
        while (line < scanner.text().length() && !content(line).equals(delimiter)) {
            line = next(line);
        }
        return line;
    }

    /** Steps over a here-document inside brackets, whose quotes need not be in pairs. */
    int skip(int operator) {
        Matcher opening =
                OPENING.matcher(scanner.text()).region(operator, scanner.text().length());
        return opening.lookingAt() && lastLines().getOrDefault(opening.group(1), -1) > operator
                ? bodyEnd(scanner.lineEnd(operator), opening.group(1))
                : operator + 2;
    }

    private Map<String, Integer> lastLines() {
        if (lastLines == null) {
            lastLines = new HashMap<>();
            for (int line = 0; line < scanner.text().length(); line = next(line)) {
                lastLines.put(content(line), line);
            }
        }
        return lastLines;
    }

    private String content(int line) {
        return scanner.text().toString().substring(line, scanner.lineEnd(line)).strip();
    }

    private int next(int line) {
        int end = scanner.lineEnd(line);
        return end + scanner.lineBreak(end);
    }
}
