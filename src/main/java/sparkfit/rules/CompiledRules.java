package sparkfit.rules;

import java.util.List;
import sparkfit.facts.Policy;

/** Rule files that are ready to run. */
public interface CompiledRules {
    /** Every rule, in the order that the files give them. */
    List<RuleHeader> headers();

    /** An empty session, whose rules read the policy and speak to the recorder. */
    RuleSession newSession(Policy policy, Recorder recorder);
}
