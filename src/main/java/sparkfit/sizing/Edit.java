package sparkfit.sizing;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import sparkfit.rules.LoadedRule;
import sparkfit.rules.RuleHit;

/**
 * One change to a job's settings.
 *
 * @param value empty to remove the key
 * @param cause the finding that calls for it
 */
public record Edit(String key, Optional<String> value, RuleHit cause, Supplier<String> reason) {
    public LoadedRule rule() {
        return cause.rule();
    }

    static List<Edit> askedFor(RuleHit hit) {
        return hit.edits().entrySet().stream()
                .map(edit -> new Edit(edit.getKey(), edit.getValue(), hit, hit::message))
                .toList();
    }
}
