package sparkfit.input.submit;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import sparkfit.input.text.Source;
import sparkfit.input.text.Text;

/** Reads a file that a job's file names. */
public final class Included {
    private Included() {}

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
