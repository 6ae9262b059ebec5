package sparkfit.input.text;

import java.util.function.Function;
import java.util.function.Supplier;

/** The place where a value is written. Each edit may throw a {@link NotEditableException}. */
public record EditSite(Function<String, Patch> replacement, Supplier<Patch> removal) {
    /** A value that is replaced by writing over its characters. */
    public static EditSite of(Text value, Supplier<Patch> removal) {
        return new EditSite(replacement -> Overwrite.of(value, replacement), removal);
    }

    /** A value that cannot be edited. */
    public static EditSite fixed(String reason) {
        return new EditSite(value -> refused(reason).get(), refused(reason));
    }

    /** An edit that is refused for this reason. */
    public static Supplier<Patch> refused(String reason) {
        return () -> {
            throw new NotEditableException(reason);
        };
    }

    /** The same site for a value whose placeholders were filled in. A placeholder is never written over. */
    public EditSite over(Text filled) {
        boolean written =
                filled.known() && filled.characters().noneMatch(each -> each.kind() == SourceChar.Kind.SUPPLIED);
        return written ? this : of(filled, removal);
    }
}
