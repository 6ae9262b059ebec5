package sparkfit.engine;

import java.util.Collection;
import java.util.List;
import org.kie.internal.builder.KnowledgeBuilderError;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

final class RuleMistakes {
    private RuleMistakes() {}

    static ProblemException first(Collection<KnowledgeBuilderError> errors, List<RuleFile> files) {
        return new ProblemException(new Origin(files.get(0).name(), 0), errors.toString());
    }

    static ProblemException whileCompiling(RuntimeException failure, RuleFile file) {
        throw failure;
    }

    static ProblemException whileRunning(RuntimeException failure, Collection<LoadedRule> rules) {
        throw failure;
    }
}
