package sparkfit.input.shell;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sparkfit.input.text.Source;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;
import sparkfit.input.text.Word;

/** Locks text that several commands use, since editing it for one job would change the others. */
final class SharedValues {
    private static final String REASON = "it comes from a variable that is also used elsewhere";

    /** One run of the command that starts at this character. */
    private static final class Use {
        private final SourceChar command;

        Use(SourceChar command) {
            this.command = command;
        }
    }

    /** For each character of a file, the last use that it reached. */
    private final Map<Source, @Nullable Use[]> uses = new HashMap<>();

    /** Notes that this command received these words. Another run of the same command is no second use. */
    void note(SourceChar command, List<Word> words) {
        Use use = new Use(command);
        for (Word word : words) {
            for (int at = 0; at < word.value().length(); at++) {
                SourceChar character = word.value().character(at);
                if (character.kind() == SourceChar.Kind.WRITTEN) {
                    @Nullable
                    Use[] ofFile = uses.computeIfAbsent(
                            character.source(), file -> new Use[file.text().length()]);
                    Use earlier = ofFile[character.offset()];
                    if (earlier != null && (earlier == use || !earlier.command.equals(command))) {
                        lock(character);
                    }
                    ofFile[character.offset()] = use;
                }
            }
        }
    }

    /** Locks a value that something else is computed from. */
    static void lock(Text value) {
        value.characters()
                .filter(character -> character.kind() == SourceChar.Kind.WRITTEN)
                .forEach(SharedValues::lock);
    }

    private static void lock(SourceChar character) {
        character.source().lock(character.offset(), character.offset() + 1, REASON);
    }
}
