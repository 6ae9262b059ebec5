package sparkfit.rules;

import java.util.List;
import sparkfit.facts.ProblemException;

/** The facts about one version of a job, and the rules that match them. A rule that fails is a {@link ProblemException}. */
public interface RuleSession extends AutoCloseable {
    void insert(Object fact);

    /** Fires the stage's rules until none matches anew. */
    void fire(Stage stage);

    /** The facts of this type, in the order of their insertion. */
    <T> List<T> facts(Class<T> type);

    /** The rule that inserted this fact. */
    LoadedRule makerOf(Object fact);

    @Override
    void close();
}
