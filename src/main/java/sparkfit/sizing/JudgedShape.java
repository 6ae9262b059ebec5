package sparkfit.sizing;

import java.util.List;
import java.util.function.Predicate;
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
        return objections.stream().map(RuleHit::rule).filter(LoadedRule::team).toList();
    }

    /** Whether it could stop a job that runs today. */
    boolean heldBack() {
        return count(LoadedRule::holdsBack) > 0;
    }

    int count(Predicate<LoadedRule> counted) {
        int count = 0;
        for (RuleHit objection : objections) {
            count += counted.test(objection.rule()) ? 1 : 0;
        }
        return count;
    }
}
