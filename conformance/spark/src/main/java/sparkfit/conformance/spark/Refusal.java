package sparkfit.conformance.spark;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Spark, or a JVM that it starts, will not run the job. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
        super(message);
    }

    /** Runs a piece of Spark. What it throws is a refusal, unless it shows that the piece was called wrongly. */
    static <T> T from(Callable<T> piece) {
        try {
            return piece.call();
        } catch (Exception | AssertionError thrown) {
            Throwable cause = ExceptionUtils.getRootCause(thrown);
            if (cause instanceof NullPointerException
                    || cause instanceof ClassCastException
                    || cause instanceof ReflectiveOperationException
                    || cause instanceof LinkageError
                    || cause instanceof IOException) {
                throw new IllegalStateException("the oracle is at fault, not the job", thrown);
            }
            throw new Refusal(ExceptionUtils.getMessage(thrown.getMessage() == null ? cause : thrown)
                    .replace('\n', ' '));
        }
    }
}
