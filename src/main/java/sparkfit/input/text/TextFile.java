package sparkfit.input.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.lang3.ArrayUtils;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** Turns the files that people write into text, within a limit on their size. */
public final class TextFile {
    public static final int MAX_MIB = 16;

    /** For scripts and properties files. */
    public static final int MAX_SCRIPT_MIB = 1;

    public static final int GLIMPSE_BYTES = 1 << 16;

    /** The text of a file, or only its start where the file is binary or over the limit. */
    public record Look(String text, boolean whole, boolean tooLarge) {
        public boolean binary() {
            return isBinary(text);
        }
    }

    private TextFile() {}

    /** The file's text, without a byte order mark. */
    public static String read(Path file) {
        return read(file, MAX_MIB);
    }

    public static String read(Path file, int maxMiB) {
        try (InputStream in = open(file, maxMiB)) {
            return read(in, file.toString(), maxMiB);
        } catch (IOException failure) {
            throw ProblemException.of(file, failure);
        }
    }

    /** The text of a stream, which messages call by this name. */
    public static String read(InputStream in, String name, int maxMiB) {
        try {
            byte[] bytes = in.readNBytes((maxMiB << 20) + 1);
            if (bytes.length > maxMiB << 20) {
                throw tooLarge(name, maxMiB);
            }
            return decode(bytes);
        } catch (IOException failure) {
            throw ProblemException.of(name, failure);
        }
    }

    /** Opens a file unless its size is over the limit. */
    public static InputStream open(Path file, int maxMiB) throws IOException {
        if (Files.size(file) > maxMiB << 20) {
            throw tooLarge(file.toString(), maxMiB);
        }
        return Resolver.open(file);
    }

    /** Looks into a regular file that may be of no concern. That does not yet count as reading it. */
    public static Look look(Path file) {
        try (InputStream in = Resolver.peek(file)) {
            byte[] bytes = in.readNBytes(GLIMPSE_BYTES);
            String start = decode(bytes);
            if (bytes.length < GLIMPSE_BYTES) {
                return new Look(start, true, false);
            }
            boolean tooLarge = Files.size(file) > MAX_MIB << 20;
            return tooLarge || isBinary(start)
                    ? new Look(start, false, tooLarge)
                    : new Look(decode(ArrayUtils.addAll(bytes, in.readAllBytes())), true, false);
        } catch (IOException failure) {
            throw ProblemException.of(file, failure);
        }
    }

    /** UTF-8, unless a byte order mark says otherwise. A stray byte becomes U+FFFD. */
    public static String decode(byte[] bytes) throws IOException {
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            return new String(in.readAllBytes(), Charsets.toCharset(in.getBOMCharsetName(), StandardCharsets.UTF_8));
        }
    }

    /** Edits are made in UTF-8, so they would change the other bytes of a file in any other encoding. */
    public static void requireEditable(Path file) {
        if (!Files.isRegularFile(file)) {
            return;
        }
        try (InputStream in = Resolver.open(file)) {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(in.readAllBytes()));
        } catch (CharacterCodingException otherEncoding) {
            throw new ProblemException(
                    new Origin(file.toString(), 0),
                    "not edited, since it is not UTF-8 text; save it as UTF-8, or make the changes that advise shows");
        } catch (IOException failure) {
            throw ProblemException.of(file, failure);
        }
    }

    public static ProblemException tooLarge(String file, int maxMiB) {
        return new ProblemException(new Origin(file, 0), "the file is over the limit of " + maxMiB + " MiB");
    }

    private static boolean isBinary(String text) {
        return text.indexOf('\0') >= 0;
    }
}
