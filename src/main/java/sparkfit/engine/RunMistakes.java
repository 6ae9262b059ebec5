package sparkfit.engine;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.ConsequenceException;
import org.mvel2.CompileException;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** Names the rule behind a failure while a job was being advised, and says what went wrong. */
record RunMistakes(Subject subject) {
    private static final Pattern CHANGES_FACTS = Pattern.compile("\\b(insert|insertLogical|update|modify)\\s*\\(");

    ProblemException failed(Throwable failure, @Nullable LoadedRule firing) {
        List<Throwable> chain = ExceptionUtils.getThrowableList(failure);
        Throwable root = chain.get(chain.size() - 1);
        if (root instanceof ProblemException problem) {
            return problem;
        }
        Optional<LoadedRule> culprit = inCondition(chain);
        if (culprit.isEmpty() && (failure instanceof ConsequenceException || failure instanceof Error)) {
            culprit = Optional.ofNullable(firing);
        }
        String reason = " failed on job " + subject.job().name() + ": "
                + new Masking(List.of(
                                subject.cluster().defaults(), subject.job().conf()))
                        .apply(words(root));
        return culprit.map(rule -> new ProblemException(rule.origin(), rule.title() + reason))
                .orElseGet(() -> new ProblemException(Origin.NOWHERE, "a rule" + reason));
    }

    /** Other rules fire on what a looping one inserts, so the blame goes to one that changes facts. */
    ProblemException looping(Collection<LoadedRule> stillFiring) {
        LoadedRule rule = stillFiring.stream()
                .max(Comparator.comparing((LoadedRule each) ->
                                CHANGES_FACTS.matcher(each.text()).find())
                        .thenComparing(LoadedRule::team))
                .orElseThrow();
        return new ProblemException(
                rule.origin(), rule.title() + " never stops firing: it inserts or changes a fact that it matches");
    }

    /** A failed condition is named by its rule, or else only by its text. */
    private Optional<LoadedRule> inCondition(List<Throwable> chain) {
        for (Throwable link : chain) {
            String message = String.valueOf(link.getMessage());
            String condition = link instanceof CompileException broken ? new String(broken.getExpr()).strip() : "";
            Optional<LoadedRule> named = subject.rules().all().stream()
                    .filter(rule -> message.contains("Rule \"" + rule.name() + "\"")
                            || (!condition.isEmpty() && rule.text().contains(condition)))
                    .min(Comparator.comparing((LoadedRule rule) -> !rule.team()).thenComparing(LoadedRule::name));
            if (named.isPresent()) {
                return named;
            }
        }
        return Optional.empty();
    }

    private static String words(Throwable root) {
        String message = root.getMessage() == null
                ? ""
                : root.getMessage().lines().findFirst().orElse("");
        if (root instanceof NullPointerException) {
            return "it used a value that is unknown for this job; test it with != null first";
        }
        if (root instanceof NumberFormatException) {
            return "a text was used as a number (" + message + ")";
        }
        if (root instanceof ArithmeticException && message.contains("zero")) {
            return "it divided by zero";
        }
        if (root instanceof StackOverflowError) {
            return "it calls itself without end";
        }
        return message.isEmpty() ? root.getClass().getSimpleName() : message;
    }
}
