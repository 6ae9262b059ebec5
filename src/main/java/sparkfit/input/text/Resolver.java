package sparkfit.input.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The one way in which a reader reaches a file. It finds the files that others name, and tells {@link FilesRead}. */
public final class Resolver {
    private Resolver() {}

    /** Opens a file that the run uses. */
    public static InputStream open(Path file) throws IOException {
        FilesRead.add(file);
        return peek(file);
    }

    /** Opens a file that may turn out to be of no concern, such as an earlier report. It does not count as read. */
    static InputStream peek(Path file) throws IOException {
        return Files.newInputStream(file);
    }

    /** The path that a name stands for, which starts from the folder of the file that it is written in. */
    public static Path path(String name, String writtenIn) {
        return Path.of(writtenIn).resolveSibling(name);
    }

    /** A file that a job names, looked for beside the job's file and then in the current folder. */
    public static Optional<Source> include(Text name) {
        if (name.isEmpty() || !name.known()) {
            return Optional.empty();
        }
        Source includer = name.last().source();
        try {
            return Stream.of(path(name.toString(), includer.file()), Path.of(name.toString()))
                    .map(Path::normalize)
                    .filter(path -> Files.isRegularFile(path) && Files.isReadable(path))
                    .findFirst()
                    .map(path -> includer.include(path.toString(), TextFile.read(path, TextFile.MAX_SCRIPT_MIB)));
        } catch (InvalidPathException noPath) {
            return Optional.empty();
        }
    }
}
