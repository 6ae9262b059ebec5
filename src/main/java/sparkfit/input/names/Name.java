package sparkfit.input.names;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A name as its words in lower case, whichever way it is spelt. */
public record Name(List<String> words) {
    public static final Name EMPTY = new Name(List.of());

    private static final int MAX_LENGTH = 200;
    private static final Pattern GAP =
            Pattern.compile("[^A-Za-z0-9]+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})");

    public static Name of(String written) {
        List<String> words = new ArrayList<>();
        for (String word : GAP.split(written.length() > MAX_LENGTH ? "" : written, -1)) {
            if (!word.isEmpty()) {
                words.add(word.toLowerCase(Locale.ROOT));
            }
        }
        return new Name(words);
    }

    public Name then(Name more) {
        return words.isEmpty()
                ? more
                : new Name(Stream.concat(words.stream(), more.words.stream()).toList());
    }

    public boolean has(String word) {
        return words.contains(word);
    }

    /** The last word, or the empty text. */
    public String last() {
        return words.isEmpty() ? "" : words.get(words.size() - 1);
    }

    /** The words in one, which is the same for every spelling. */
    public String joined() {
        return String.join("", words);
    }

    Name part(int from, int to) {
        return new Name(words.subList(from, to));
    }
}
