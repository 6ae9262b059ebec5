package sparkfit.input.description;

import java.util.List;
import sparkfit.facts.ProblemException;
import sparkfit.input.job.ParsedJob;

/**
 * Some documents of a file are broken. The message is the first problem's, and an audit can use the other jobs.
 */
public final class PartlyReadException extends ProblemException {
    private static final long serialVersionUID = 1;

    private final transient List<ProblemException> problems;
    private final transient List<ParsedJob> jobs;

    PartlyReadException(List<ProblemException> problems, List<ParsedJob> jobs) {
        super(problems.get(0).origin(), problems.get(0).reason());
        this.problems = List.copyOf(problems);
        this.jobs = List.copyOf(jobs);
    }

    public List<ProblemException> problems() {
        return problems;
    }

    public List<ParsedJob> jobs() {
        return jobs;
    }
}
