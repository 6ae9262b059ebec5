package sparkfit.fleet;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sparkfit.rules.Template;

/**
 * Counts the outcomes of all logs. Its size does not grow with their number.
 *
 * @param earlier the runs from before the day that was asked for
 * @param someProblems the first few, by the log's name
 */
record Counts(long runs, long problems, long earlier, Map<String, Long> runsByRule, List<String> someProblems)
        implements Serializable {
    static final Counts NONE = new Counts(0, 0, 0, Map.of(), List.of());

    private static final int PROBLEMS_SHOWN = 20;

    static Counts of(Outcome outcome) {
        if (outcome instanceof Outcome.Audited run) {
            return new Counts(
                    1, 0, 0, run.rules().stream().collect(Collectors.toMap(rule -> rule, rule -> 1L)), List.of());
        }
        return outcome instanceof Outcome.Unread problem
                ? new Counts(0, 1, 0, Map.of(), List.of(problem.text()))
                : new Counts(0, 0, 1, Map.of(), List.of());
    }

    Counts plus(Counts other) {
        Map<String, Long> byRule = new TreeMap<>(runsByRule);
        other.runsByRule.forEach((rule, count) -> byRule.merge(rule, count, Long::sum));
        return new Counts(
                runs + other.runs,
                problems + other.problems,
                earlier + other.earlier,
                byRule,
                Stream.concat(someProblems.stream(), other.someProblems.stream())
                        .sorted()
                        .limit(PROBLEMS_SHOWN)
                        .toList());
    }

    long logs() {
        return runs + problems + earlier;
    }

    String sentence() {
        return Template.fill("Audited {run}; {log} could not be audited", runs, problems)
                + (earlier == 0 ? "." : Template.fill("; left out {earlier log}.", earlier));
    }
}
