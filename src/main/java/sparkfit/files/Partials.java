package sparkfit.files;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/** The hidden files that a write goes through. A rename needs a named file, so SIGKILL can leave one behind. */
final class Partials {
    static final Pattern NAME = Pattern.compile("\\.sparkfit-[0-9a-f]{1,16}\\.partial");

    /** Each folder is cleared only once, since {@code fix} may write thousands of files in it. */
    private static final Set<Path> CLEARED_FOLDERS = ConcurrentHashMap.newKeySet();

    private Partials() {}

    static Path beside(Path target) {
        return target.resolveSibling(
                ".sparkfit-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".partial");
    }

    /** Removes those that earlier runs left in the target's folder. */
    static void clearBeside(Path target) {
        Path folder = target.toAbsolutePath().resolveSibling("");
        if (!CLEARED_FOLDERS.add(folder)) {
            return;
        }
        try (DirectoryStream<Path> leftovers = Files.newDirectoryStream(
                folder,
                entry -> NAME.matcher(String.valueOf(entry.getFileName())).matches())) {
            for (Path leftover : leftovers) {
                Files.deleteIfExists(leftover);
            }
        } catch (IOException | DirectoryIteratorException notOurs) {
            // A leftover does no harm, and the write reports a folder that cannot be used.
        }
    }
}
