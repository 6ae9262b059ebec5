package sparkfit.sizing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sparkfit.rules.RuleHit;

/** The rules that may change the job: those named by {@code fix --only}, or else all. */
final class RuleSelection {
    private final Set<String> only;
    private final Set<String> raisedAsWritten = new HashSet<>();

    RuleSelection(Set<String> only) {
        this.only = only;
    }

    void rememberFirstPass(List<RuleHit> hits) {
        hits.stream()
                .filter(hit -> hit.rule().steers())
                .forEach(hit -> raisedAsWritten.add(hit.rule().id()));
    }

    /** Whether the hit may cause a change: its rule was asked for, or an earlier change stops the job from starting. */
    boolean drives(RuleHit hit) {
        return asked(hit)
                || (hit.rule().essential()
                        && !raisedAsWritten.contains(hit.rule().id()));
    }

    List<RuleHit> driving(List<RuleHit> hits) {
        List<RuleHit> driving = new ArrayList<>(hits);
        driving.removeIf(hit -> !drives(hit));
        return driving;
    }

    /** Whether the hit rules out another shape. A fault that the job already has does so only if it was asked about. */
    boolean vetoes(RuleHit hit) {
        return asked(hit)
                || hit.rule().locked()
                || !raisedAsWritten.contains(hit.rule().id());
    }

    private boolean asked(RuleHit hit) {
        return only.isEmpty() || only.contains(hit.rule().id());
    }
}
