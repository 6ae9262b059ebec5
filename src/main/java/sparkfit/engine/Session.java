package sparkfit.engine;

import java.util.ArrayList;
import java.util.List;
import org.kie.api.event.rule.DefaultRuleRuntimeEventListener;
import org.kie.api.event.rule.ObjectDeletedEvent;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.FactHandle;
import sparkfit.facts.Policy;

/** The Drools session of one pass. */
final class Session {
    private final KieSession drools;
    private final Recorder recorder;
    private final List<FactHandle> inserted = new ArrayList<>();

    Session(KieSession drools, Policy policy, Recorder recorder) {
        this.drools = drools;
        this.recorder = recorder;
        drools.setGlobal("policy", policy);
        drools.setGlobal("report", recorder);
        drools.addEventListener(new Inventory());
    }

    void insert(Object fact) {
        drools.insert(fact);
    }

    void fire(Stage stage) {
        drools.getAgenda().getAgendaGroup(stage.group()).setFocus();
        drools.fireAllRules(recorder);
    }

    /** In the order of their insertion. */
    <T> List<T> facts(Class<T> type) {
        List<T> facts = new ArrayList<>();
        for (FactHandle handle : inserted) {
            if (type.isInstance(handle.getObject())) {
                facts.add(type.cast(handle.getObject()));
            }
        }
        return facts;
    }

    /** Gives the session back to its pool. */
    void dispose() {
        drools.dispose();
    }

    /** Drools keeps no order, and drops a fact that no rule matches. */
    private final class Inventory extends DefaultRuleRuntimeEventListener {
        @Override
        public void objectInserted(ObjectInsertedEvent event) {
            inserted.add(event.getFactHandle());
        }

        @Override
        public void objectDeleted(ObjectDeletedEvent event) {
            inserted.remove(event.getFactHandle());
        }
    }
}
