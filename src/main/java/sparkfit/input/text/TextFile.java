package sparkfit.input.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** Reads the text files that people write. */
public final class TextFile {
    public static final int MAX_MIB = 16;

    private TextFile() {}

    /** The file's UTF-8 text, without a byte order mark. */
    public static String read(Path file) {
        return read(file, MAX_MIB);
    }

    public static String read(Path file, int maxMiB) {
        int limit = maxMiB << 20;
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw new ProblemException(
                        new Origin(file.toString(), 0), "the file is over the limit of " + maxMiB + " MiB");
            }
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException failure) {
            throw ProblemException.of(file, failure);
        }
    }
}
