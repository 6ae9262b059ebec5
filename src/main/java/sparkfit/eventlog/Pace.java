package sparkfit.eventlog;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Gives up on a download that is too slow. A read timeout is not enough, since each byte resets it. */
final class Pace {
    /** The least that must arrive within each timeout. Any real connection delivers far more. */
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

    /** Waits for the download and passes on its failure. Gives up if too little arrives within a timeout. */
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
            throw ExceptionUtils.asRuntimeException(failed.getCause());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the download was interrupted");
        }
    }

    /** Runs work that may hang on a daemon thread, so that the program can still exit. */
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
