package sparkfit.eventlog;

import com.github.luben.zstd.ZstdOutputStream;
import com.ning.compress.lzf.LZFOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jpountz.lz4.LZ4BlockOutputStream;
import org.xerial.snappy.SnappyOutputStream;

/** Logs in memory. */
final class Logs {
    @SuppressWarnings("ArrayRecordComponent")
    record Part(String name, byte[] bytes) implements LogPart {
        @Override
        public long size() {
            return bytes.length;
        }

        @Override
        public InputStream open() {
            return new ByteArrayInputStream(bytes);
        }
    }

    private Logs() {}

    /** A whole run of the job {@code nightly} on 2 executors of 2 cores. */
    static String run(Consumer<LogWriter> work, String... settings) {
        StringBuilder text = new StringBuilder();
        LogWriter log = new LogWriter(text, "nightly", LogWriter.START, settings).executors(2, 2);
        work.accept(log);
        log.end();
        return text.toString();
    }

    static RecordedRun read(String text) {
        return read(Bytes.of(text));
    }

    static RecordedRun read(byte[] bytes) {
        return new LogReader(2).read(new EventLog("log", List.of(new Part("log", bytes))));
    }

    static byte[] packed(Codec codec, String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out =
                switch (codec) {
                    case ZSTD -> new ZstdOutputStream(bytes);
                    case LZ4 -> new LZ4BlockOutputStream(bytes);
                    case SNAPPY -> new SnappyOutputStream(bytes);
                    case LZF -> new LZFOutputStream(bytes);
                    case GZIP -> new GZIPOutputStream(bytes);
                    case PLAIN -> bytes;
                }) {
            out.write(Bytes.of(text));
        }
        return bytes.toByteArray();
    }

    /** Names and texts in turn. */
    static byte[] zip(String... entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int index = 0; index < entries.length; index += 2) {
                zip.putNextEntry(new ZipEntry(entries[index]));
                zip.write(Bytes.of(entries[index + 1]));
            }
        }
        return bytes.toByteArray();
    }
}
