package sparkfit.report;

import java.util.regex.Pattern;
import sparkfit.facts.Severity;

/** Text for a terminal: colour where it is wanted, and nothing in users' text that a terminal or CI would obey. */
public record Terminal(boolean colour) {
    static final int WIDTH = 110;

    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

    /** GitHub Actions obeys :: after any indent, and it and Azure Pipelines obey ##[ and ##vso[ anywhere in a line. */
    private static final Pattern CI_COMMAND = Pattern.compile("(?iU)(?<!\\S):(?=:)|(?<=#)#(?=(?:vso)?\\[)");

    /** The text on one line, with a visible mark for each control character and in each command to a CI system. */
    public static String plain(String text) {
        String inert = text.contains("::") || text.contains("##")
                ? CI_COMMAND.matcher(text).replaceAll("?")
                : text;
        for (int index = 0; index < inert.length(); index++) {
            if (inert.charAt(index) < ' ' || inert.charAt(index) > '~') {
                return CONTROL.matcher(inert).replaceAll("?");
            }
        }
        return inert;
    }

    /** Lines of at most the report's width, each but the first indented. */
    static String wrap(String text, int indent) {
        return wrap(plain(text).split(" ", -1), indent, "");
    }

    /** Joins the pieces with spaces, ending a line with {@code lineEnd} where the next piece would not fit. */
    static String wrap(String[] pieces, int indent, String lineEnd) {
        StringBuilder lines = new StringBuilder();
        int column = indent;
        for (String piece : pieces) {
            if (column > indent && column + 1 + piece.length() + lineEnd.length() > WIDTH) {
                lines.append(lineEnd).append('\n').append(" ".repeat(indent));
                column = indent;
            } else if (!lines.isEmpty()) {
                lines.append(' ');
                column++;
            }
            lines.append(piece);
            column += piece.length();
        }
        return lines.toString();
    }

    /** A label with its text wrapped beside it. A section with no text is left out. */
    String section(String label, String text, int margin) {
        return text.isEmpty() ? "" : label(label, margin) + wrap(text, margin) + "\n";
    }

    String label(String label, int margin) {
        return bold(label) + " ".repeat(margin - label.length());
    }

    public String bold(String text) {
        return paint("1", text);
    }

    public String dim(String text) {
        return paint("2", text);
    }

    public String severity(Severity severity, String text) {
        return paint(
                switch (severity) {
                    case ERROR -> "1;31";
                    case WARNING -> "1;33";
                    case INFO -> "36";
                },
                text);
    }

    private String paint(String code, String text) {
        return colour ? "\033[" + code + "m" + text + "\033[0m" : text;
    }
}
