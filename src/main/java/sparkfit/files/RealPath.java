package sparkfit.files;

import java.io.IOException;
import java.nio.file.Path;

/** Follows symbolic links. */
public final class RealPath {
    private RealPath() {}

    /** The file's real path, or its absolute path if it does not exist. */
    public static Path of(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException noSuchFile) {
            return file.toAbsolutePath().normalize();
        }
    }
}
