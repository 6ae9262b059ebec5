package sparkfit.rules;

import java.util.Map;
import sparkfit.facts.Origin;
import sparkfit.facts.Severity;

/**
 * What the annotations and the policy say of one rule id.
 *
 * @param thresholds the values in force of those that its rules read
 * @param locked whether a promise or the policy forbids a job to ignore it
 * @param step whether it works something out for other rules, and reports nothing
 */
public record RuleDoc(
        String id,
        Severity severity,
        String summary,
        String why,
        String example,
        Origin origin,
        boolean team,
        State state,
        boolean locked,
        boolean step,
        Map<String, String> thresholds) {
    /** Whether a rule takes part. */
    public enum State {
        ON,
        OFF,
        REPLACED
    }
}
