package sparkfit.cli;

import java.util.Optional;
import sparkfit.engine.Advice;
import sparkfit.facts.Severity;

/** The least severity that makes a command exit with 1. */
enum FailOn {
    ERROR,
    WARNING,
    INFO,
    NEVER;

    boolean fails(Advice advice) {
        return severity().map(advice::hasFinding).orElse(false);
    }

    Optional<Severity> severity() {
        return Severity.named(name());
    }
}
