package sparkfit.input.text;

import java.util.List;
import sparkfit.facts.Origin;

/**
 * One argument of a command.
 *
 * @param value what the command receives
 * @param written the word as it stands, with its quotes
 */
public record Word(Text value, Text written) {
    public static Word bare(Text value) {
        return new Word(value, value);
    }

    public String text() {
        return value.toString();
    }

    /** The values of the words, with a space between each two. */
    public static Text joined(List<Word> words) {
        return words.size() == 1
                ? words.get(0).value
                : Text.joined(words.stream().map(Word::value).toList(), " ");
    }

    /** The last part of a path. */
    public String baseName() {
        return text().substring(text().lastIndexOf('/') + 1);
    }

    public Origin origin() {
        return written.origin();
    }

    /** A word whose value is known only when the script runs. Reports show it under this name. */
    public static Word unknown(String name, SourceChar at) {
        return bare(Text.standingFor(at, name, SourceChar.Kind.UNKNOWN));
    }
}
