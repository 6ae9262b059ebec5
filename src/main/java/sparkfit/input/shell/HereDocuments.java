package sparkfit.input.shell;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the body of a here-document. */
final class HereDocuments {
    private static final Pattern OPENING = Pattern.compile("<<-?\\h*['\"\\\\]?([A-Za-z_]\\w*)");

    private HereDocuments() {}

    /** The start of the line that holds just the delimiter, or the end of the text. */
    static int bodyEnd(Scanner scanner, int start, String delimiter) {
        int line = start;
        while (line < scanner.text().length()) {
            int end = scanner.lineEnd(line);
            if (scanner.text().subSequence(line, end).toString().strip().equals(delimiter)) {
                break;
            }
            line = end + scanner.lineBreak(end);
        }
        return line;
    }

    /** Steps over a here-document inside brackets, whose quotes need not be in pairs. */
    static int skip(Scanner scanner, int operator) {
        Matcher opening =
                OPENING.matcher(scanner.text()).region(operator, scanner.text().length());
        int end = opening.lookingAt() ? bodyEnd(scanner, scanner.lineEnd(operator), opening.group(1)) : -1;
        return end < 0 || end == scanner.text().length() ? operator + 2 : end;
    }
}
