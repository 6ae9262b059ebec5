package sparkfit.input.text;

import java.util.regex.Pattern;
import sparkfit.spark.Secrets;
import sparkfit.spark.Spelling;

/** Decides which of a user's words, other than settings, a report may repeat. Any might be a secret. */
public final class FreeText {
    private static final int MAX_SLIPS = 2;
    private static final String RELEASE = "(?:emr-(?:spark-)?|v)?\\d{1,3}(?:\\.(?:\\d{1,3}|x)){1,3}"
            + "(?:-(?:latest|snapshot|preview|photon|[cg]pu|ml|scala|debian|ubuntu|rocky)[\\d.]{0,5}){0,4}";
    private static final String INSTANCE_TYPE =
            "[a-z]{1,3}\\d[a-z]{0,4}(?:\\.\\d{0,2}x?(?:large|metal)|-[a-z]{6,8}-\\d{1,3})"
                    + "|standard_[a-z]{1,2}\\d{1,3}[a-z]{0,4}(?:_v\\d)?";
    private static final Pattern PRODUCT = Pattern.compile("(?i)" + RELEASE + "|" + INSTANCE_TYPE);

    private FreeText() {}

    /** The text, if it is a figure, a variable's name, a release or an instance type. */
    public static String shown(String text) {
        return PRODUCT.matcher(text).matches() ? text : Secrets.shownAsFigure(text);
    }

    /** The text is also shown if it is a likely misspelling of an expected word. */
    public static String shown(String text, Iterable<String> expected) {
        return Spelling.nearest(text, expected, MAX_SLIPS).isPresent() ? text : shown(text);
    }

    /** What a report calls a file that {@code keyword} brings in. Its folder may hold a secret, so it is left out. */
    public static String includedFile(String keyword, Text name) {
        String base = Word.bare(name).baseName();
        return base.matches("[\\w.${}-]{1,60}") ? keyword + " " + base : keyword;
    }

    /** The name, unless it is blank or cannot be shown. */
    public static String nameOr(String typed, String fallback) {
        return typed.isBlank() || !Secrets.isName(typed) ? fallback : typed.strip();
    }
}
