package sparkfit.input.text;

import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The place where a value is written. Each edit may throw a {@link NotEditableException}. */
public record EditSite(Function<String, Patch> replacement, Supplier<Patch> removal) {
    /** This place, for a value whose placeholders were filled in. They are never written over. */
    public EditSite over(Text filled) {
        boolean written = IntStream.range(0, filled.length())
                .noneMatch(at -> filled.letter(at).kind() == SourceChar.Kind.SUPPLIED
                        || !filled.letter(at).known());
        return written ? this : new EditSite(value -> Overwrite.of(filled, value), removal);
    }

    /** A value that cannot be edited. */
    public static EditSite fixed(String reason) {
        return new EditSite(
                value -> {
                    throw new NotEditableException(reason);
                },
                () -> {
                    throw new NotEditableException(reason);
                });
    }
}
