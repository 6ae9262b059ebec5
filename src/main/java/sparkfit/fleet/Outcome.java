package sparkfit.fleet;

import java.io.Serializable;
import java.util.List;
import sparkfit.report.Problem;

/** The result for one run, or for a log that could not be read. */
sealed interface Outcome extends Serializable {
    /** {@code rules} are those with an error or a warning. */
    record Audited(String json, List<String> rules, JobRuns job) implements Outcome {}

    record Unread(String json, String text) implements Outcome {
        static Unread of(Problem problem) {
            return new Unread(problem.json(), problem.toString());
        }
    }

    /** It ran before the day that was asked for. */
    record Earlier() implements Outcome {}
}
