package sparkfit.audit;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Works on many items at once and hands the results over in the items' order. Only a few results wait at a time. */
final class InOrder {
    private static final int MAX_BATCH = 64;
    private static final int BATCHES_PER_THREAD = 4;

    /** Takes each result, on the calling thread. */
    interface Sink<R> {
        void accept(R result) throws IOException;
    }

    private InOrder() {}

    static <T, R> void map(List<T> items, int threads, Function<T, R> work, Sink<R> sink) throws IOException {
        int window = threads * BATCHES_PER_THREAD;
        int batch = Math.max(1, Math.min(MAX_BATCH, items.size() / window / BATCHES_PER_THREAD));
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            Deque<Future<List<R>>> waiting = new ArrayDeque<>();
            for (int from = 0; from < items.size() || !waiting.isEmpty(); ) {
                if (from < items.size() && waiting.size() < window) {
                    List<T> some = items.subList(from, Math.min(items.size(), from + batch));
                    waiting.add(pool.submit(() -> some.stream().map(work).toList()));
                    from += batch;
                } else {
                    for (R result : await(waiting.remove())) {
                        sink.accept(result);
                    }
                }
            }
        } finally {
            pool.shutdownNow();
        }
    }

    private static <R> R await(Future<R> result) throws InterruptedIOException {
        try {
            return result.get();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the audit was interrupted");
        } catch (ExecutionException failed) {
            throw ExceptionUtils.asRuntimeException(failed.getCause());
        }
    }
}
