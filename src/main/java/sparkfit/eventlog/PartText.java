package sparkfit.eventlog;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** A log file's bytes, decompressed. Truncated data simply ends, but damaged data is an error. */
final class PartText implements Closeable {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Stored stored;
    private final Codec codec;
    private @Nullable InputStream decoded;
    private boolean ended;
    private boolean brokeOff;

    /** {@code progress} is told the length of each read from the store. */
    PartText(LogPart part, LongConsumer progress) throws IOException {
        BufferedInputStream in = new BufferedInputStream(part.open(), BUFFER_BYTES);
        try {
            in.mark(Codec.MAGIC_BYTES);
            codec = Codec.of(in.readNBytes(Codec.MAGIC_BYTES));
            in.reset();
        } catch (IOException failure) {
            in.close();
            throw failure;
        }
        stored = new Stored(in, progress);
    }

    /** Fills the buffer from {@code from} on, and returns the index reached. Only the text's end stops it early. */
    int fill(byte[] buffer, int from) throws IOException {
        int end = from;
        while (end < buffer.length && !ended) {
            int count = read(buffer, end);
            ended = count < 0;
            end += Math.max(0, count);
        }
        return end;
    }

    /** Whether the compressed data has ended too soon. */
    boolean brokeOff() {
        return brokeOff;
    }

    @Override
    public void close() throws IOException {
        (decoded == null ? stored : decoded).close();
    }

    private int read(byte[] buffer, int from) throws IOException {
        try {
            if (decoded == null) {
                decoded = codec.decode(stored);
            }
            return decoded.read(buffer, from, buffer.length - from);
        } catch (UncheckedIOException storeFailed) {
            throw storeFailed.getCause();
        } catch (IOException | RuntimeException undecodable) {
            if (stored.exhausted) {
                brokeOff = true;
                return -1;
            }
            throw new IOException("its " + codec.title() + " data is damaged", undecodable);
        } catch (LinkageError unloadable) {
            throw new IOException(
                    "the " + codec.title() + " library did not load; java.io.tmpdir must be writable and executable",
                    unloadable);
        }
    }

    /** Throws the store's failures unchecked, so that they are not mistaken for damaged compression. */
    private static final class Stored extends FilterInputStream {
        private final LongConsumer progress;
        private boolean exhausted;

        Stored(InputStream in, LongConsumer progress) {
            super(in);
            this.progress = progress;
        }

        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] into, int offset, int length) {
            try {
                int count = in.read(into, offset, length);
                exhausted = count < 0;
                progress.accept(Math.max(0, count));
                return count;
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
