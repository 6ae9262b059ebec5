package sparkfit.cli;

import java.time.Duration;
import sparkfit.audit.Audit;
import sparkfit.spark.Size;

/** A count on the terminal that overwrites itself, and is wiped at the end. A short run never shows it. */
final class ProgressLine implements Audit.Progress {
    private static final long PAUSE_NANOS = Duration.ofMillis(200).toNanos();

    private final Console console;
    private long lastShown = System.nanoTime();
    private int width;

    ProgressLine(Console console) {
        this.console = console;
    }

    @Override
    public void reached(int done, int files) {
        if (done == files) {
            wipe();
        } else if (due()) {
            update("Audited " + done + " of " + files + " files");
        }
    }

    /** A total of 0 is not known. */
    void read(long bytes, long total) {
        if (due()) {
            update("Read " + bytes / Size.MIB + (bytes <= total ? " of " + total / Size.MIB : "")
                    + " MiB of event logs");
        }
    }

    void wipe() {
        if (width > 0) {
            show(" ".repeat(width) + "\r");
        }
    }

    private boolean due() {
        return System.nanoTime() - lastShown > PAUSE_NANOS;
    }

    private void update(String line) {
        show(line + " ".repeat(Math.max(0, width - line.length())));
        width = Math.max(width, line.length());
        lastShown = System.nanoTime();
    }

    private void show(String line) {
        console.errWriter().append('\r').append(line).flush();
    }
}
