package sparkfit.cli;

import java.time.Duration;
import sparkfit.audit.Audit;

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
        if (done == files && width > 0) {
            show(" ".repeat(width) + "\r");
        } else if (done < files && System.nanoTime() - lastShown > PAUSE_NANOS) {
            String line = "Audited " + done + " of " + files + " files";
            show(line);
            width = line.length();
            lastShown = System.nanoTime();
        }
    }

    private void show(String line) {
        console.errWriter().append('\r').append(line).flush();
    }
}
