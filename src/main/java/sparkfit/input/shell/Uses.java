package sparkfit.input.shell;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sparkfit.input.text.Letter;
import sparkfit.input.text.Source;
import sparkfit.input.text.Text;
import sparkfit.input.text.Word;

/** Locks the letters that reach more than one place, since editing them for one job would change something else. */
final class Uses {
    private static final String REASON = "it comes from a variable that is also used elsewhere";

    private record Place(Source source, int offset) {}

    /** Where a letter ended up: the command, and how often the letter had been in it before. */
    private record Use(Place command, int repeat) {}

    private final Map<Place, Use> uses = new HashMap<>();

    /** Notes that the command which starts at this letter received these words. */
    void note(Letter command, List<Word> words) {
        Place site = new Place(command.source(), command.offset());
        Map<Place, Integer> repeats = new HashMap<>();
        for (Word word : words) {
            for (int at = 0; at < word.value().length(); at++) {
                Letter letter = word.value().letter(at);
                if (letter.kind() == Letter.Kind.WRITTEN) {
                    Place place = new Place(letter.source(), letter.offset());
                    Use use = new Use(site, repeats.merge(place, 1, Integer::sum));
                    if (!use.equals(uses.computeIfAbsent(place, unused -> use))) {
                        lock(letter);
                    }
                }
            }
        }
    }

    /** Locks a value that something else is computed from. */
    static void lock(Text value) {
        for (int at = 0; at < value.length(); at++) {
            if (value.letter(at).kind() == Letter.Kind.WRITTEN) {
                lock(value.letter(at));
            }
        }
    }

    private static void lock(Letter letter) {
        letter.source().lock(letter.offset(), letter.offset() + 1, REASON);
    }
}
