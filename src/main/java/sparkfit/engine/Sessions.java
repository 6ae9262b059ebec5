package sparkfit.engine;

import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.definition.rule.Rule;
import org.kie.api.runtime.KieSession;
import sparkfit.engine.compile.RuleHeader;

/** Lends sessions to one pass at a time. Emptying a session is much cheaper than building its memories anew. */
final class Sessions {
    private final KieBase base;
    private final IdentityHashMap<Rule, @Nullable LoadedRule> rules = new IdentityHashMap<>();
    private final Deque<KieSession> idle = new ConcurrentLinkedDeque<>();

    Sessions(RuleNetwork network, Map<RuleHeader, LoadedRule> inForce) {
        base = network.base();
        network.headers().forEach((rule, header) -> rules.put(rule, inForce.get(header)));
    }

    /** Null for a rule that is off or replaced. */
    @Nullable
    LoadedRule loaded(Rule rule) {
        return rules.get(rule);
    }

    KieSession take() {
        KieSession session = idle.pollFirst();
        // Leave ThreadSafeOption on, though one thread uses a session: without it all sessions share a rule's
        // arguments.
        return session != null ? session : base.newKieSession();
    }

    /** A session in which a rule failed is not given back, since its state is unknown. */
    void giveBack(KieSession session) {
        ((StatefulKnowledgeSessionImpl) session).reset();
        idle.addFirst(session);
    }
}
