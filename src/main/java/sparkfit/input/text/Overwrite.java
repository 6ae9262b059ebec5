package sparkfit.input.text;

import java.util.regex.Pattern;

/** Writes a new value over the characters of an old one, leaving the quotes and variables around them. */
public final class Overwrite {
    private static final Pattern PLAIN = Pattern.compile("[\\w.+/:=-]+");

    private Overwrite() {}

    /** Whether the text needs no quoting or escaping, in a shell or inside any quotes. */
    public static boolean plain(String value) {
        return PLAIN.matcher(value).matches();
    }

    /** The edit. Of a value in several pieces, such as {@code ${GB}g}, only the first piece can change. */
    public static Patch of(Text old, String value) {
        if (old.isEmpty()) {
            throw new NotEditableException("it has no value to write over");
        }
        SourceChar first = old.first();
        int piece = old.firstPiece();
        String rest = old.from(piece).toString();
        String obstacle =
                switch (first.kind()) {
                    case UNKNOWN, HARMLESS -> "it is not known";
                    case SUPPLIED -> "it comes from a variable that is set outside the file";
                    case COMPUTED -> "it is computed";
                    case WRITTEN -> value.endsWith(rest) ? null : "it is put together from several pieces";
                };
        if (obstacle != null) {
            throw new NotEditableException(obstacle);
        }
        if (!plain(value) && !needsNoNewQuoting(old.toString(), value)) {
            throw new NotEditableException("its new value needs other quoting");
        }
        return first.source()
                .patch(first.offset(), first.offset() + piece, value.substring(0, value.length() - rest.length()));
    }

    /** Whether each special character of the new value was in the old one, so that the old quoting covers it. */
    private static boolean needsNoNewQuoting(String old, String value) {
        return !value.isEmpty()
                && value.chars()
                        .allMatch(each -> plain(Character.toString(each))
                                || (old.indexOf(each) >= 0 && "$`\\'\"".indexOf(each) < 0));
    }
}
