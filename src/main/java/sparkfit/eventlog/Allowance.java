package sparkfit.eventlog;

import java.io.IOException;
import sparkfit.spark.Size;

/** Limits how many bytes a log, or one archive's logs, may unpack to. It guards against a zip bomb. */
final class Allowance {
    private static final int MAX_EXPANSION = 1000;
    private static final long ALWAYS_ALLOWED_BYTES = 256 * Size.MIB;

    private long left;

    Allowance(long storedBytes) {
        left = Math.max(ALWAYS_ALLOWED_BYTES, MAX_EXPANSION * storedBytes);
    }

    void spend(long bytes) throws IOException {
        left -= bytes;
        if (left < 0) {
            throw new IOException("it unpacks to over " + MAX_EXPANSION
                    + " times its size, which no event log does; unpack it first if it is one");
        }
    }
}
