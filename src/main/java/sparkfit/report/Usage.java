package sparkfit.report;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sparkfit.engine.Advice;
import sparkfit.engine.Figures;
import sparkfit.facts.Shape;

/** The cores and memory that executors hold: the placed ones or, where the nodes are unknown, those asked for. */
public record Usage(double cores, double memoryMiB) {
    static final Usage NONE = new Usage(0, 0);

    /** What the correction adds, or below zero frees. Empty where either side is unknown, or nothing fits. */
    static Optional<Usage> changeOf(Advice advice) {
        if (advice.starts() && advice.changes().isEmpty()) {
            return Optional.of(NONE);
        }
        return of(advice.current())
                .flatMap(before -> of(advice.recommended())
                        .map(after -> new Usage(after.cores - before.cores, after.memoryMiB - before.memoryMiB)));
    }

    Usage plus(double moreCores, double moreMiB) {
        return new Usage(cores + moreCores, memoryMiB + moreMiB);
    }

    private static Optional<Usage> of(@Nullable Shape shape) {
        Figures figures = Figures.of(shape);
        if (shape == null || figures.executors() == null || !shape.config().readable()) {
            return Optional.empty();
        }
        double executors = (double) shape.placed();
        return Optional.of(new Usage(executors * shape.requestedCores(), executors * shape.containerMiB()));
    }
}
