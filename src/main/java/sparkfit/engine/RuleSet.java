package sparkfit.engine;

import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kie.api.definition.rule.Rule;
import sparkfit.engine.compile.RuleFile;
import sparkfit.facts.Cluster;
import sparkfit.facts.Job;
import sparkfit.facts.NodeSelection;
import sparkfit.facts.Origin;
import sparkfit.facts.Policy;
import sparkfit.facts.ProblemException;

/** Compiled rules under a policy. Immutable; any number of threads may advise at once. */
public final class RuleSet {
    private final Policy policy;
    private final Catalog catalog;
    private final IdentityHashMap<Rule, LoadedRule> rules = new IdentityHashMap<>();
    private final Sessions sessions;

    /** Takes the network over: nothing may be added to it afterwards. */
    public RuleSet(RuleNetwork network, Policy policy) {
        this.policy = policy;
        network.files().forEach(this::checkThresholds);
        catalog = new Catalog(network.rules(), policy);
        network.rules().forEach(rule -> catalog.load(rule).ifPresent(loaded -> rules.put(rule.rule(), loaded)));
        sessions = new Sessions(network.base());
    }

    /** With {@code trace}, the advice also tells which rules fired and why each nearer shape lost. */
    public Advice advise(Job job, Cluster cluster, boolean trace) {
        job.ignores().forEach((id, reason) -> catalog.requireKnown(id, reason.origin()));
        return StandIns.advise(new Subject(this, job, NodeSelection.of(cluster, job.conf(), job.tolerations())), trace);
    }

    /** Every rule id in order, with a second entry for a built-in rule that was replaced. */
    public List<RuleDoc> docs() {
        return catalog.docs();
    }

    /** Throws a problem that suggests the nearest id, if there is no such rule. */
    public void requireKnown(String id, Origin origin) {
        catalog.requireKnown(id, origin);
    }

    Policy policy() {
        return policy;
    }

    boolean locked(String id) {
        return catalog.locked(id);
    }

    Sessions sessions() {
        return sessions;
    }

    /** Null for a rule that is off or replaced. */
    @Nullable
    LoadedRule loaded(Rule rule) {
        return rules.get(rule);
    }

    Collection<LoadedRule> all() {
        return rules.values();
    }

    private void checkThresholds(RuleFile file) {
        for (RuleFile.Use use : file.thresholds(0, file.text().length())) {
            try {
                policy.list(use.path());
            } catch (IllegalArgumentException unknown) {
                throw new ProblemException(file.originAt(use.offset()), String.valueOf(unknown.getMessage()));
            }
        }
    }
}
