package sparkfit.input;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import sparkfit.facts.ProblemException;

/** Writes a file whole or not at all: beside its target first, then renamed into place. */
public final class WholeFile {
    public static final int BUFFER_BYTES = 1 << 16;

    /** What goes into the file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private WholeFile() {}

    public static void write(Path file, Content content) {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
                fill(file, content);
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file, content);
            }
        } catch (IOException failure) {
            throw ProblemException.of(file, failure);
        }
    }

    private static void replace(Path target, Content content) throws IOException {
        Path partial = target.resolveSibling(
                "." + target.getFileName() + "." + Long.toHexString(System.nanoTime()) + ".partial");
        try {
            Files.createFile(partial);
            PosixFileAttributeView modes = Files.getFileAttributeView(target, PosixFileAttributeView.class);
            if (modes != null && Files.exists(target)) {
                Files.setPosixFilePermissions(partial, modes.readAttributes().permissions());
            }
            fill(partial, content);
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static void fill(Path file, Content content) throws IOException {
        try (OutputStream out =
                new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.WRITE), BUFFER_BYTES)) {
            content.writeTo(out);
        }
    }
}
