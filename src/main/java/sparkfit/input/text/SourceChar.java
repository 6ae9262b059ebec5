package sparkfit.input.text;

import sparkfit.facts.Origin;

/** One character, and the place in a file that it came from. */
public record SourceChar(char value, Source source, int offset, Kind kind) {
    /** How the character relates to what stands at its place. */
    public enum Kind {
        WRITTEN,
        /** Part of a variable or template whose value cannot be known. The characters are its name. */
        UNKNOWN,
        /** Part of the name of unknown options, none of which bears on size or placement. */
        HARMLESS,
        COMPUTED,
        /** Given by the user for a variable. */
        SUPPLIED
    }

    /** Another character that stems from the same place. */
    public SourceChar as(char other, Kind otherKind) {
        return new SourceChar(other, source, offset, otherKind);
    }

    public boolean known() {
        return kind != Kind.UNKNOWN && kind != Kind.HARMLESS;
    }

    public Origin origin() {
        return source.origin(offset);
    }

    boolean follows(SourceChar before) {
        return kind == before.kind && source == before.source && offset == before.offset + 1;
    }
}
