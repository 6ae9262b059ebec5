package sparkfit.engine;

import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kie.api.definition.rule.Rule;
import org.kie.api.runtime.KieSessionsPool;
import sparkfit.engine.compile.RuleCache;
import sparkfit.engine.compile.RuleCompiler;
import sparkfit.engine.compile.RuleFile;
import sparkfit.engine.compile.RuleHeader;
import sparkfit.engine.compile.RuleNetwork;
import sparkfit.facts.Cluster;
import sparkfit.facts.Job;
import sparkfit.facts.NodeSelection;
import sparkfit.facts.Origin;
import sparkfit.facts.Policy;
import sparkfit.facts.ProblemException;

/** Compiled rules under a policy. Any number of threads may advise at once. */
public final class RuleSet {
    private final Policy policy;
    private final Catalog catalog;
    private final RuleNetwork network;
    private final IdentityHashMap<RuleHeader, LoadedRule> rules = new IdentityHashMap<>();
    private final KieSessionsPool sessions;

    /** Built-in files come first, so that a team's rules can replace theirs. */
    public RuleSet(List<RuleFile> files, Policy policy, RuleCompiler compiler, RuleCache cache) {
        this.policy = policy;
        // Every rule gets its stage's agenda group. With the main group empty, one stage never runs on into another.
        network = new RuleNetwork(
                files, compiler, cache, rule -> new Annotated(rule).stage().group());
        files.forEach(this::checkThresholds);
        List<Annotated> all = network.headers().stream().map(Annotated::new).toList();
        catalog = new Catalog(all, policy);
        all.forEach(rule -> catalog.load(rule).ifPresent(loaded -> rules.put(rule.rule(), loaded)));
        // Drools' pool resets a session for the next pass, which saves an audit a fifth of its time.
        sessions = network.base().newKieSessionsPool(1);
    }

    /** With {@code trace}, the advice also tells which rules fired and why each nearer shape lost. */
    public Advice advise(Job job, Cluster cluster, boolean trace) {
        job.ignores().forEach((id, reason) -> catalog.requireKnown(id, reason.origin()));
        Subject subject = new Subject(this, job, NodeSelection.of(cluster, job));
        return StandIns.advise(subject, trace);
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

    String summaryOf(String id) {
        return catalog.summaryOf(id);
    }

    boolean locked(String id) {
        return catalog.locked(id);
    }

    Session newSession(Recorder recorder) {
        return new Session(sessions.newKieSession(), policy, recorder);
    }

    /** Null for a rule that is off or replaced. */
    @Nullable
    LoadedRule inForce(Rule rule) {
        return rules.get(network.headerOf(rule));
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
