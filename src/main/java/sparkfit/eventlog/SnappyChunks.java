package sparkfit.eventlog;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.xerial.snappy.Snappy;

/** Reads snappy-java's stream format. The library's reader trusts any length, and loses data if the file is cut. */
final class SnappyChunks extends InputStream {
    private static final int HEADER_START = 0x82534e41;
    private static final int HEADER_REST_BYTES = 12;
    private static final int MAX_CHUNK_BYTES = 1 << 25;

    private final DataInputStream in;
    private ByteArrayInputStream chunk = new ByteArrayInputStream(new byte[0]);

    SnappyChunks(InputStream in) {
        this.in = new DataInputStream(in);
    }

    @Override
    public int read() throws IOException {
        return fill() ? chunk.read() : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        return fill() ? chunk.read(into, offset, length) : -1;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private boolean fill() throws IOException {
        while (chunk.available() == 0) {
            byte[] prefix = in.readNBytes(Integer.BYTES);
            if (prefix.length < Integer.BYTES) {
                return false;
            }
            int length = ByteBuffer.wrap(prefix).getInt();
            if (length == HEADER_START) {
                in.readFully(new byte[HEADER_REST_BYTES]);
            } else {
                byte[] packed = new byte[checked(length)];
                in.readFully(packed);
                byte[] plain = new byte[checked(Snappy.uncompressedLength(packed))];
                Snappy.uncompress(packed, 0, packed.length, plain, 0);
                chunk = new ByteArrayInputStream(plain);
            }
        }
        return true;
    }

    private static int checked(int length) throws IOException {
        if (length < 0 || length > MAX_CHUNK_BYTES) {
            throw new IOException("a chunk has an impossible length");
        }
        return length;
    }
}
