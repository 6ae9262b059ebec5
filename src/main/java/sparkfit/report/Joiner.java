package sparkfit.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;

/** Streams a head, items with a separator between them, and a tail. The head waits for the first item. */
final class Joiner {
    private final OutputStream out;
    private final byte[] head;
    private final byte[] separator;
    private boolean begun;

    Joiner(OutputStream out, String head, String separator) {
        this.out = out;
        this.head = head.getBytes(UTF_8);
        this.separator = separator.getBytes(UTF_8);
    }

    /** An empty item is left out. */
    void add(byte[] item) throws IOException {
        if (item.length > 0) {
            out.write(begun ? separator : head);
            out.write(item);
            begun = true;
        }
    }

    void end(String tail) throws IOException {
        if (!begun) {
            out.write(head);
        }
        out.write(tail.getBytes(UTF_8));
        out.flush();
    }
}
