package sparkfit.eventlog;

import java.io.IOException;
import java.io.InputStream;

/** One file of an event log, wherever it is stored. */
public interface LogPart {
    /** Its path, with slashes between the folders. */
    String name();

    /** The bytes that {@link #open} delivers. */
    long size();

    /** The bytes that it takes up in its store, which are fewer inside an archive. */
    default long storedSize() {
        return size();
    }

    InputStream open() throws IOException;
}
