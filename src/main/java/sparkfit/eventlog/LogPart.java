package sparkfit.eventlog;

import java.io.IOException;
import java.io.InputStream;

/** One file of an event log, wherever it is stored. */
public interface LogPart {
    /** Its path, with slashes between the folders. */
    String name();

    /** The bytes that {@link #open} delivers. */
    long size();

    InputStream open() throws IOException;
}
