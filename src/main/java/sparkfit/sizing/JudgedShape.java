package sparkfit.sizing;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import sparkfit.facts.Severity;
import sparkfit.facts.Shape;
import sparkfit.rules.LoadedRule;
import sparkfit.rules.RuleHit;

/** A shape, and the errors and warnings that the rules hold against it. */
record JudgedShape(Proposal proposal, List<RuleHit> objections) {
    Shape shape() {
        return proposal.shape();
    }

    boolean starts() {
        return count(LoadedRule::essential) == 0;
    }

    boolean lastResort() {
        return proposal.kind() == Proposal.Kind.LAST_RESORT;
    }

    boolean faultless() {
        return objections.isEmpty() && !lastResort();
    }

    List<LoadedRule> teamRules() {
        return count(LoadedRule::team) == 0
                ? List.of()
                : objections.stream()
                        .map(RuleHit::rule)
                        .filter(LoadedRule::team)
                        .toList();
    }

    /** Whether this is strictly the better of two. A tie goes to the nearer shape, which is judged first. */
    boolean beats(JudgedShape other) {
        return starts() && (!other.starts() || Arrays.compare(faults(), other.faults()) < 0);
    }

    private int[] faults() {
        return new int[] {
            lastResort() ? 1 : 0,
            count(rule -> rule.severity() == Severity.ERROR),
            count(LoadedRule::team),
            count(rule -> rule.severity() == Severity.WARNING)
        };
    }

    private int count(Predicate<LoadedRule> counted) {
        int count = 0;
        for (RuleHit objection : objections) {
            count += counted.test(objection.rule()) ? 1 : 0;
        }
        return count;
    }
}
