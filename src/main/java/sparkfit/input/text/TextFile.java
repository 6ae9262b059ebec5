package sparkfit.input.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** Reads the text files that people write. */
public final class TextFile {
    public static final int MAX_MIB = 16;

    /** For scripts and properties files. */
    public static final int MAX_SCRIPT_MIB = 1;

    public static final int GLIMPSE_BYTES = 1 << 16;

    private TextFile() {}

    /** The file's UTF-8 text, without a byte order mark. */
    public static String read(Path file) {
        return read(file, MAX_MIB);
    }

    public static String read(Path file, int maxMiB) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes((maxMiB << 20) + 1);
            if (bytes.length > maxMiB << 20) {
                throw tooLarge(file.toString(), maxMiB);
            }
            return decode(bytes);
        } catch (IOException failure) {
            throw ProblemException.of(file, failure);
        }
    }

    /** Opens a file unless its size is over the limit. */
    public static InputStream open(Path file, int maxMiB) throws IOException {
        if (Files.size(file) > maxMiB << 20) {
            throw tooLarge(file.toString(), maxMiB);
        }
        return Files.newInputStream(file);
    }

    public static String decode(byte[] bytes) throws CharacterCodingException {
        String text = StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(bytes))
                .toString();
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** The ASCII at the start of a file that is too large or not UTF-8: enough to tell what it is meant to be. */
    public static String glimpse(byte[] start) {
        StringBuilder ascii = new StringBuilder();
        for (int at = 0; at < Math.min(start.length, GLIMPSE_BYTES); at++) {
            byte letter = start[at];
            if ((letter >= ' ' && letter <= '~') || (letter >= '\t' && letter <= '\r')) {
                ascii.append((char) letter);
            }
        }
        return ascii.toString();
    }

    static ProblemException tooLarge(String file, int maxMiB) {
        return new ProblemException(new Origin(file, 0), "the file is over the limit of " + maxMiB + " MiB");
    }
}
