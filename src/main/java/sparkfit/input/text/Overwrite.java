package sparkfit.input.text;

import java.util.regex.Pattern;

/** Writes a new value over the letters of an old one, leaving the quotes and variables around them. */
public final class Overwrite {
    private static final Pattern PLAIN = Pattern.compile("[\\w.+/:=-]+");

    private Overwrite() {}

    /** Whether the text means itself in a shell and inside any quotes. */
    public static boolean plain(String value) {
        return PLAIN.matcher(value).matches();
    }

    /** Where the old value was put together, as in {@code ${GB}g}, its first piece is edited if the rest can stay. */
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

    /** A character that stood for itself in the old value does so in the new one. */
    private static boolean needsNoNewQuoting(String old, String value) {
        return !value.isEmpty()
                && value.chars()
                        .allMatch(each -> plain(Character.toString(each))
                                || (old.indexOf(each) >= 0 && "$`\\'\"".indexOf(each) < 0));
    }
}
