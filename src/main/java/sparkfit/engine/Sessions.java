package sparkfit.engine;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.kie.api.definition.rule.Rule;
import sparkfit.engine.compile.RuleHeader;
import sparkfit.facts.Policy;

/** Lends the sessions of one network to one pass at a time. */
final class Sessions {
    private final RuleNetwork.Finished finished;
    private final IdentityHashMap<Rule, @Nullable LoadedRule> rules = new IdentityHashMap<>();
    private final Consumer<Object> witness;

    // One for each thread, so that its memories stay in that core's cache.
    @SuppressWarnings("ThreadLocalUsage")
    private final ThreadLocal<@Nullable Session> idle = new ThreadLocal<>();

    Sessions(RuleNetwork network, Map<RuleHeader, LoadedRule> inForce, Policy policy, Consumer<Object> witness) {
        this.witness = witness;
        finished = network.finish(policy);
        network.headers().forEach((rule, header) -> rules.put(rule, inForce.get(header)));
    }

    /** Null for a rule that is off or replaced. */
    @Nullable
    LoadedRule loaded(Rule rule) {
        return rules.get(rule);
    }

    Session take() {
        Session session = idle.get();
        idle.set(null);
        if (session == null) {
            return new Session(finished, witness);
        }
        session.clear();
        return session;
    }

    /** A session in which a rule failed is not given back, since its state is unknown. */
    void giveBack(Session session) {
        session.stopReporting();
        idle.set(session);
    }
}
