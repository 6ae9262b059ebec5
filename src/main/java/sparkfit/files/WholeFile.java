package sparkfit.files;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import sparkfit.facts.ProblemException;

/**
 * Writes a file whole or not at all: beside its target first, then renamed into place. Links are followed, and the
 * target keeps its access rights and attributes. A device or a pipe is written to as it is.
 */
public final class WholeFile {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int CHUNK_BYTES = 4 << 20;
    private static final int MAX_LINKS = 40;
    private static final int MAX_COPIES = 100;

    /** What goes into the file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;

        /** Writes it through a buffer, and leaves the stream open. */
        default void pourInto(OutputStream out) throws IOException {
            OutputStream buffered = new BufferedOutputStream(out, BUFFER_BYTES);
            try {
                writeTo(buffered);
            } finally {
                buffered.flush();
            }
        }

        static Content of(String text) {
            return out -> out.write(text.getBytes(StandardCharsets.UTF_8));
        }
    }

    private WholeFile() {}

    public static void write(Path file, Content content) {
        try {
            Path target = pastLinks(file);
            if (isStream(target)) {
                try (OutputStream out = Files.newOutputStream(target, APPEND)) {
                    content.pourInto(out);
                }
            } else {
                replace(target, content);
            }
        } catch (IOException failure) {
            throw ProblemException.of(file, failure);
        }
    }

    /** Whether a write would take the place of a file that is there. */
    public static boolean replaces(Path file) {
        try {
            Path target = pastLinks(file);
            return Files.exists(target) && !isStream(target);
        } catch (IOException failure) {
            throw ProblemException.of(file, failure);
        }
    }

    /** Whether a file of this name is what a killed write left behind. */
    public static boolean isLeftover(String name) {
        return Partials.NAME.matcher(name).matches();
    }

    private static boolean isStream(Path target) {
        return isOpenFile(target) || (Files.exists(target) && !Files.isRegularFile(target));
    }

    /** Follows the links, even to a file that does not exist yet. */
    private static Path pastLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target) && !isOpenFile(target); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(file.toString(), null, "its symbolic links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** Such as /dev/fd/2, which may stand for a log that the shell is adding to. */
    private static boolean isOpenFile(Path path) {
        return path.startsWith("/dev/fd") || path.startsWith("/proc");
    }

    private static void replace(Path target, Content content) throws IOException {
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        Partials.clearBeside(target);
        // An audit may write for minutes. Unix unlinks this draft as it opens, so not even SIGKILL leaves it behind.
        try (FileChannel draft = FileChannel.open(Partials.beside(target), CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE)) {
            content.pourInto(Channels.newOutputStream(draft));
            publish(draft, target);
        }
    }

    /** Another run that starts writing in the folder takes the copy for a leftover, so it may have to be made again. */
    private static void publish(FileChannel draft, Path target) throws IOException {
        for (int copies = 1; ; copies++) {
            try {
                copyIntoPlace(draft, target);
                return;
            } catch (NoSuchFileException cleared) {
                if (copies == MAX_COPIES) {
                    throw cleared;
                }
            }
        }
    }

    private static void copyIntoPlace(FileChannel draft, Path target) throws IOException {
        Path copy = Partials.beside(target);
        copy.toFile().deleteOnExit();
        try (FileChannel out = ReplacementFile.open(copy, target);
                InputStream copied = Files.newInputStream(copy)) {
            drain(draft, out);
            moveOrRefill(copy, target, copied, draft);
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    /** If another run has deleted the copy, the open stream can still read it, and refills the draft for the next try. */
    private static void moveOrRefill(Path copy, Path target, InputStream copied, FileChannel draft) throws IOException {
        try {
            Files.move(copy, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (NoSuchFileException cleared) {
            copied.transferTo(Channels.newOutputStream(draft));
            throw cleared;
        }
    }

    /** Moves the bytes from the end backwards, so that the draft shrinks as fast as the copy grows. */
    private static void drain(FileChannel draft, FileChannel copy) throws IOException {
        while (draft.size() > 0) {
            long start = Math.max(0, draft.size() - CHUNK_BYTES);
            copy.position(start);
            while (copy.position() < draft.size()) {
                draft.transferTo(copy.position(), CHUNK_BYTES, copy);
            }
            draft.truncate(start);
        }
        // A network disk may say only now that it is full, which must come before the rename.
        copy.close();
    }
}
