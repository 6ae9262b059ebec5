package sparkfit.engine;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionConfiguration;
import org.kie.api.runtime.conf.ThreadSafeOption;

/** Lends sessions to one pass at a time. Emptying a session is much cheaper than building its memories anew. */
final class Sessions {
    private final KieBase base;
    private final KieSessionConfiguration configuration = RuleBaseFactory.newKnowledgeSessionConfiguration();
    private final Deque<KieSession> idle = new ConcurrentLinkedDeque<>();

    Sessions(KieBase base) {
        this.base = base;
        configuration.setOption(ThreadSafeOption.NO);
    }

    KieSession take() {
        KieSession session = idle.pollFirst();
        return session != null ? session : base.newKieSession(configuration, null);
    }

    /** A session in which a rule failed is not given back, since its state is unknown. */
    void giveBack(KieSession session) {
        ((StatefulKnowledgeSessionImpl) session).reset();
        idle.addFirst(session);
    }
}
