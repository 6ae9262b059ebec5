package sparkfit.cli;

import sparkfit.engine.Advice;
import sparkfit.facts.Severity;

/** The least severity that makes a command exit with 1. */
enum FailOn {
    ERROR,
    WARNING,
    INFO,
    NEVER;

    boolean fails(Advice advice) {
        return Severity.named(name()).map(advice::hasFinding).orElse(false);
    }
}
