package sparkfit.eventlog;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.ning.compress.lzf.LZFInputStream;
import com.ning.compress.lzf.impl.VanillaChunkDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import net.jpountz.lz4.LZ4BlockInputStream;

/** A log's compression, known by its first bytes. The code must also work with Spark's versions of the libraries. */
enum Codec {
    ZSTD(0x28, 0xb5, 0x2f, 0xfd),
    LZ4('L', 'Z', '4', 'B'),
    SNAPPY(0x82, 'S', 'N', 'A'),
    LZF('Z', 'V'),
    GZIP(0x1f, 0x8b),
    PLAIN;

    static final int MAGIC_BYTES = 4;
    private static final int GZIP_BUFFER_BYTES = 1 << 16;

    private final String magic;

    Codec(int... magic) {
        this.magic = new String(magic, 0, magic.length);
    }

    static Codec of(byte[] start) {
        String text = new String(start, StandardCharsets.ISO_8859_1);
        return Stream.of(values())
                .filter(codec -> text.startsWith(codec.magic))
                .findFirst()
                .orElseThrow();
    }

    @SuppressWarnings("deprecation") // The builder that replaces this constructor is not in Spark's lz4-java.
    InputStream decode(InputStream in) throws IOException {
        return switch (this) {
            case ZSTD -> new ZstdInputStreamNoFinalizer(in);
            case LZ4 -> new LZ4BlockInputStream(in, false);
            case SNAPPY -> new SnappyChunks(in);
            case LZF -> new LZFInputStream(new VanillaChunkDecoder(), in);
            case GZIP -> new GZIPInputStream(in, GZIP_BUFFER_BYTES);
            case PLAIN -> in;
        };
    }

    String title() {
        return name().toLowerCase(Locale.ROOT);
    }
}
