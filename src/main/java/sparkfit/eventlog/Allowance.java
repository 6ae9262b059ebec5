package sparkfit.eventlog;

import java.io.IOException;
import sparkfit.spark.Size;

/** The text that a log, or all the logs of one archive, may still unpack to. */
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
