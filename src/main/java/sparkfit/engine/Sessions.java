package sparkfit.engine;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;

/** Lends sessions to one pass at a time. Emptying a session is much cheaper than building its memories anew. */
final class Sessions {
    private final KieBase base;

    private final Deque<KieSession> idle = new ConcurrentLinkedDeque<>();

    Sessions(KieBase base) {
        this.base = base;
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
