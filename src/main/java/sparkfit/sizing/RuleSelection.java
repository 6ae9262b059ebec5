package sparkfit.sizing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sparkfit.rules.RuleHit;

/** Keeps a correction to the rules that the user asked for, as {@code fix --only} does. With none named, all count. */
final class RuleSelection {
    private final Set<String> only;
    private final Set<String> firstRaised = new HashSet<>();
    private boolean started;

    RuleSelection(Set<String> only) {
        this.only = only;
    }

    /** Takes down which rules object to the job as it was written. Later calls change nothing. */
    void noteFirstPass(List<RuleHit> hits) {
        if (!started && !only.isEmpty()) {
            hits.stream()
                    .filter(hit -> hit.rule().steers())
                    .forEach(hit -> firstRaised.add(hit.rule().id()));
        }
        started = true;
    }

    /** Whether the note may drive a change. One that an asked-for change would keep from starting must be mended too. */
    boolean drives(RuleHit hit) {
        return asked(hit)
                || (hit.rule().essential() && !firstRaised.contains(hit.rule().id()));
    }

    List<RuleHit> driving(List<RuleHit> hits) {
        List<RuleHit> driving = new ArrayList<>(hits);
        driving.removeIf(hit -> !drives(hit));
        return driving;
    }

    /** Whether the note counts against another shape. A fault that the job has already, and may keep, does not. */
    boolean vetoes(RuleHit hit) {
        return asked(hit)
                || hit.rule().locked()
                || !firstRaised.contains(hit.rule().id());
    }

    private boolean asked(RuleHit hit) {
        return only.isEmpty() || only.contains(hit.rule().id());
    }
}
