package sparkfit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Public files that are kept beside the project. */
public final class Shared {
    private Shared() {}

    /** Skips the test where the file is absent. */
    public static Path file(String name) {
        Path file = Path.of("../shared").resolve(name);
        assumeTrue(Files.exists(file), "no " + file);
        return file;
    }
}
