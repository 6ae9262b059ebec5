package sparkfit.input.submit;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import sparkfit.input.text.Source;
import sparkfit.input.text.Text;
import sparkfit.input.text.Word;

/** Reads a file that a job's file names. */
public final class Included {
    private Included() {}

    /** What a report calls a file that {@code keyword} brings in. A folder or address may hold a secret, and is left out. */
    public static String title(String keyword, Text name) {
        String base = Word.bare(name).baseName();
        return base.matches("[\\w.${}-]{1,60}") ? keyword + " " + base : keyword;
    }

    /** The file, looked for beside the one that names it and then in the current folder. Empty if it is in neither. */
    public static Optional<Source> read(Text name) {
        if (name.isEmpty() || !name.known()) {
            return Optional.empty();
        }
        try {
            return Stream.of(
                            Path.of(name.last().source().file()).resolveSibling(name.toString()),
                            Path.of(name.toString()))
                    .map(Path::normalize)
                    .filter(path -> Files.isRegularFile(path) && Files.isReadable(path))
                    .findFirst()
                    .map(name.last().source()::include);
        } catch (InvalidPathException noPath) {
            return Optional.empty();
        }
    }
}
