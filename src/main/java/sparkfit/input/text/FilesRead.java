package sparkfit.input.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The files that one run has read, so that it writes over none of them. {@link Resolver} adds each file that it reads.
 * The record belongs to the run's thread and to those that it starts. Outside {@link #during}, nothing is kept.
 */
public final class FilesRead {
    private static final ThreadLocal<@Nullable Set<Path>> OF_RUN = new InheritableThreadLocal<>();

    private FilesRead() {}

    /** Keeps a record for as long as the run lasts, and returns the run's exit code. */
    public static int during(IntSupplier run) {
        Set<Path> files = ConcurrentHashMap.newKeySet();
        OF_RUN.set(files);
        try {
            return RunCache.during(run);
        } finally {
            OF_RUN.remove();
            files.clear();
        }
    }

    public static void add(Path file) {
        Set<Path> files = OF_RUN.get();
        if (files != null) {
            files.add(file);
        }
    }

    /** Whether the run has read this file, under any name or link. */
    public static boolean include(Path file) {
        Set<Path> files = OF_RUN.get();
        return files != null && files.stream().anyMatch(read -> same(read, file));
    }

    private static boolean same(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException missing) {
            return false;
        }
    }
}
