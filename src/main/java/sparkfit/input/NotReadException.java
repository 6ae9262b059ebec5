package sparkfit.input;

import sparkfit.facts.ProblemException;

/** A file sets sizing keys in a form that is not read, such as program code. */
public final class NotReadException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final ProblemException problem;

    NotReadException(ProblemException problem) {
        super(problem.origin() + ": not read");
        this.problem = problem;
    }

    /** The file, the line and the key. */
    public ProblemException problem() {
        return problem;
    }
}
