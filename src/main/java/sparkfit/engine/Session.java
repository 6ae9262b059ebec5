package sparkfit.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.drools.base.rule.EntryPointId;
import org.drools.core.common.Memory;
import org.drools.core.common.NodeMemories;
import org.drools.core.reteoo.SegmentMemory;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.kie.api.event.rule.DefaultRuleRuntimeEventListener;
import org.kie.api.event.rule.ObjectDeletedEvent;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.event.rule.ObjectUpdatedEvent;
import org.kie.api.runtime.rule.FactHandle;

/** A Drools session that serves one pass after another. Emptying it is much cheaper than building its memories anew. */
final class Session {
    private final StatefulKnowledgeSessionImpl drools;
    private final Consumer<Object> witness;
    private final List<AlphaTests> tests;
    private final Map<Class<?>, List<AlphaTests>> testsByType = new HashMap<>();
    private List<SegmentMemory> segments = List.of();
    private int memoriesInSegments;
    private final List<FactHandle> inserted = new ArrayList<>();

    /** The witness is shown every fact that is inserted or offered. */
    Session(RuleNetwork.Finished network, Consumer<Object> witness) {
        tests = network.tests();
        this.witness = witness;
        // ThreadSafeOption stays on: without it all sessions share a rule's arguments.
        drools = (StatefulKnowledgeSessionImpl) network.base().newKieSession();
        drools.setGlobal("policy", network.policy());
        drools.addEventListener(new Inventory());
    }

    void reportTo(Recorder recorder) {
        drools.setGlobal("report", recorder);
    }

    /** The recorder leads back to the advisor, which an idle session must not keep alive. */
    void stopReporting() {
        drools.getGlobalResolver().removeGlobal("report");
    }

    void insert(Object fact) {
        drools.insert(fact);
    }

    /** Inserts the fact only if a rule may match it. Asking is cheaper than inserting, and most settings match none. */
    void offer(Object fact) {
        for (AlphaTests each : testsByType.computeIfAbsent(fact.getClass(), this::testsOf)) {
            if (each.mayPass(fact)) {
                insert(fact);
                return;
            }
        }
        witness.accept(fact);
    }

    void fire(Stage stage, Recorder recorder) {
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

    /** Does what a pass needs of Drools' own {@code reset}, which spends most of its time on finding the segments again. */
    void clear() {
        NodeMemories memories = drools.getNodeMemories();
        int inSegments = 0;
        for (int index = 0; index < memories.length(); index++) {
            Memory memory = memories.peekNodeMemory(index);
            if (memory != null) {
                memory.reset();
                inSegments += memory.getSegmentMemory() == null ? 0 : 1;
            }
        }
        if (inSegments != memoriesInSegments) {
            memoriesInSegments = inSegments;
            segments = segmentsOf(memories);
        }
        for (SegmentMemory segment : segments) {
            segment.reset(segment.getSegmentPrototype());
            if (segment.isSegmentLinked()) {
                segment.notifyRuleLinkSegment();
            }
        }
        inserted.clear();
        drools.getAgenda().reset();
        drools.getEntryPoint(EntryPointId.DEFAULT.getEntryPointId()).reset();

        drools.setInitialFactHandle(drools.initInitialFact(null));
    }

    void dispose() {
        drools.dispose();
    }

    private List<AlphaTests> testsOf(Class<?> type) {
        return tests.stream().filter(each -> each.applyTo(type)).toList();
    }

    private static List<SegmentMemory> segmentsOf(NodeMemories memories) {
        Set<SegmentMemory> segments = new LinkedHashSet<>();
        for (int index = 0; index < memories.length(); index++) {
            Memory memory = memories.peekNodeMemory(index);
            if (memory != null && memory.getSegmentMemory() != null) {
                segments.add(memory.getSegmentMemory());
            }
        }
        return List.copyOf(segments);
    }

    /** Drools keeps no order, and drops a fact that no rule matches. */
    private final class Inventory extends DefaultRuleRuntimeEventListener {
        @Override
        public void objectInserted(ObjectInsertedEvent event) {
            inserted.add(event.getFactHandle());
            witness.accept(event.getObject());
        }

        @Override
        public void objectUpdated(ObjectUpdatedEvent event) {
            witness.accept(event.getObject());
        }

        @Override
        public void objectDeleted(ObjectDeletedEvent event) {
            inserted.remove(event.getFactHandle());
        }
    }
}
