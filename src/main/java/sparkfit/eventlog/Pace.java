package sparkfit.eventlog;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Gives up on a download that gets nowhere. A timeout on each read would not, since every byte starts it anew. */
final class Pace {
    /** Far less than the slowest real connection delivers within any timeout. */
    private static final long STEP_KIB = 8;

    private final Duration timeout;
    private final Semaphore steps = new Semaphore(0);
    private final AtomicLong sinceStep = new AtomicLong();
    private volatile boolean answered;

    Pace(Duration timeout) {
        this.timeout = timeout;
    }

    void answered() {
        answered = true;
        steps.release();
    }

    void received(int bytes) {
        if (sinceStep.addAndGet(bytes) >= STEP_KIB << 10) {
            sinceStep.set(0);
            steps.release();
        }
    }

    /** Waits for the download, and throws what it throws, as long as it makes a step within each timeout. */
    void await(Callable<Long> download) throws IOException {
        FutureTask<Long> task = new FutureTask<>(download);
        aside(() -> {
            task.run();
            steps.release();
        });
        try {
            while (!task.isDone()) {
                if (!steps.tryAcquire(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
                    throw new IOException("the server " + fault() + " " + timeout.toSeconds() + " s");
                }
            }
            task.get();
        } catch (ExecutionException failed) {
            throw ExceptionUtils.<RuntimeException>asRuntimeException(
                    Objects.requireNonNullElse(failed.getCause(), failed));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the download was interrupted");
        }
    }

    /** Runs what may block on the server, on a thread that does not keep the program alive. */
    static void aside(Runnable work) {
        Thread thread = new Thread(work, "sparkfit-download");
        thread.setDaemon(true);
        thread.start();
    }

    private String fault() {
        if (!answered) {
            return "did not answer within";
        }
        return sinceStep.get() == 0 ? "was silent for" : "stalled: it sent under " + STEP_KIB + " KiB in";
    }
}
