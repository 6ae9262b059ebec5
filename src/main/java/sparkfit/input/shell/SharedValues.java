package sparkfit.input.shell;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sparkfit.input.text.Source;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;
import sparkfit.input.text.Word;

/** Locks the letters that reach more than one place, since editing them for one job would change something else. */
final class SharedValues {
    private static final String REASON = "it comes from a variable that is also used elsewhere";

    /** One run of the command that starts at this letter. */
    private static final class Use {
        private final SourceChar command;

        Use(SourceChar command) {
            this.command = command;
        }
    }

    /** For each letter of a file, the last use that it reached. */
    private final Map<Source, @Nullable Use[]> uses = new HashMap<>();

    /** Notes that the command which starts at this letter received these words. It may get them again on another run. */
    void note(SourceChar command, List<Word> words) {
        Use use = new Use(command);
        for (Word word : words) {
            for (int at = 0; at < word.value().length(); at++) {
                SourceChar letter = word.value().letter(at);
                if (letter.kind() == SourceChar.Kind.WRITTEN) {
                    @Nullable
                    Use[] ofFile = uses.computeIfAbsent(
                            letter.source(), file -> new Use[file.text().length()]);
                    Use earlier = ofFile[letter.offset()];
                    if (earlier != null && (earlier == use || !earlier.command.equals(command))) {
                        lock(letter);
                    }
                    ofFile[letter.offset()] = use;
                }
            }
        }
    }

    /** Locks a value that something else is computed from. */
    static void lock(Text value) {
        value.letters()
                .filter(letter -> letter.kind() == SourceChar.Kind.WRITTEN)
                .forEach(SharedValues::lock);
    }

    private static void lock(SourceChar letter) {
        letter.source().lock(letter.offset(), letter.offset() + 1, REASON);
    }
}
