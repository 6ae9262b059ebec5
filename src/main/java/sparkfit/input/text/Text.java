package sparkfit.input.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sparkfit.facts.Origin;

/** Characters that each know where they were written, through any quoting, variables and nesting. */
public final class Text implements CharSequence {
    public static final Text EMPTY = of(Source.of("", ""));

    private final String chars;
    private final IntFunction<SourceChar> characters;
    private final int shift;

    Text(String chars, IntFunction<SourceChar> characters, int shift) {
        this.chars = chars;
        this.characters = characters;
        this.shift = shift;
    }

    public static Text of(Source source) {
        String chars = source.text();
        return new Text(chars, at -> new SourceChar(chars.charAt(at), source, at, SourceChar.Kind.WRITTEN), 0);
    }

    /** Text that is not in the file, such as a variable's value. It is traced to the place of {@code at}. */
    public static Text standingFor(SourceChar at, String chars, SourceChar.Kind kind) {
        return new Text(chars, index -> at.as(chars.charAt(index), kind), 0);
    }

    public static Text joined(List<Text> parts, String separator) {
        TextBuilder all = new TextBuilder();
        SourceChar last = null;
        for (Text part : parts) {
            if (last != null) {
                all.add(standingFor(last, separator, SourceChar.Kind.COMPUTED));
            }
            all.add(part);
            last = part.isEmpty() ? last : part.last();
        }
        return all.take();
    }

    public SourceChar character(int index) {
        return characters.apply(shift + index);
    }

    public SourceChar first() {
        return character(0);
    }

    /** The line on which it starts. */
    public Origin origin() {
        return first().origin();
    }

    public SourceChar last() {
        return character(length() - 1);
    }

    @Override
    public int length() {
        return chars.length();
    }

    @Override
    public char charAt(int index) {
        return chars.charAt(index);
    }

    @Override
    public Text subSequence(int start, int end) {
        return new Text(chars.substring(start, end), characters, shift + start);
    }

    public Text from(int start) {
        return subSequence(start, length());
    }

    /** The part before the first {@code wanted} that {@link #indexOf} finds, or the whole. */
    public Text before(char wanted) {
        int at = indexOf(wanted);
        return at < 0 ? this : subSequence(0, at);
    }

    public Text trimmed() {
        String kept = chars.trim();
        int start = chars.indexOf(kept);
        return subSequence(start, start + kept.length());
    }

    /** The first place of a character that is not part of an unknown, or -1. */
    public int indexOf(char wanted) {
        int at = chars.indexOf(wanted);
        while (at >= 0 && !character(at).known()) {
            at = chars.indexOf(wanted, at + 1);
        }
        return at;
    }

    /** The parts between separators that are not part of an unknown. */
    public List<Text> split(String separator) {
        List<Text> parts = new ArrayList<>();
        int start = 0;
        for (int at = chars.indexOf(separator); at >= 0; at = chars.indexOf(separator, Math.max(at + 1, start))) {
            if (character(at).known()) {
                parts.add(subSequence(start, at));
                start = at + separator.length();
            }
        }
        parts.add(from(start));
        return parts;
    }

    public boolean known() {
        return knownStart().length() == length();
    }

    /** The characters before the first unknown one. */
    public String knownStart() {
        int end = 0;
        while (end < length() && character(end).known()) {
            end++;
        }
        return chars.substring(0, end);
    }

    /** Notes that this is a default, in whose place a caller may give another value. */
    public void markOverridable() {
        characters().forEach(character -> character.source().markOverridable(character.offset()));
    }

    /** Whether any part of it is a default that a caller may replace. */
    public boolean overridable() {
        return characters().anyMatch(character -> character.source().overridable(character.offset()));
    }

    public Stream<SourceChar> characters() {
        return IntStream.range(0, length()).mapToObj(this::character);
    }

    /** The same characters, marked as the name of a value that cannot be known. */
    public Text unknown() {
        return new Text(chars, at -> character(at).as(chars.charAt(at), SourceChar.Kind.UNKNOWN), 0);
    }

    /** Whether the file holds exactly this text, in one piece. */
    public boolean verbatim() {
        return length() > 0 && character(0).kind() == SourceChar.Kind.WRITTEN && firstPiece() == length();
    }

    /** How many characters from the start stand next to each other in the file. */
    int firstPiece() {
        int end = 1;
        while (end < length() && character(end).follows(character(end - 1))) {
            end++;
        }
        return end;
    }

    @Override
    public String toString() {
        return chars;
    }
}
