package sparkfit.rules.drools;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kie.api.event.rule.DefaultRuleRuntimeEventListener;
import org.kie.api.event.rule.ObjectDeletedEvent;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.FactHandle;
import sparkfit.facts.Policy;
import sparkfit.facts.ProblemException;
import sparkfit.rules.LoadedRule;
import sparkfit.rules.Recorder;
import sparkfit.rules.RuleSession;
import sparkfit.rules.Stage;
import sparkfit.rules.Watchdog;

/** The Drools session of one pass. */
final class DroolsSession implements RuleSession {
    private final KieSession drools;
    private final RuleNetwork network;
    private final Recorder recorder;
    private final RunMistakes mistakes;
    private final Runnable endWatch;
    private final List<Inserted> inserted = new ArrayList<>();

    /** A fact, and the rule that had fired last when it came. */
    private record Inserted(FactHandle handle, @Nullable LoadedRule after) {}

    DroolsSession(KieSession drools, RuleNetwork network, Policy policy, Recorder recorder) {
        this.network = network;
        this.drools = drools;
        this.recorder = recorder;
        drools.setGlobal("policy", policy);
        drools.setGlobal("report", recorder);
        drools.addEventListener(new Inventory());
        mistakes = new RunMistakes(recorder.jobOnCluster());
        endWatch = Watchdog.watch(stack -> mistakes.stuck(stack, recorder.speaking()));
    }

    @Override
    public void insert(Object fact) {
        try {
            drools.insert(fact);
        } catch (RuntimeException failure) {
            throw blame(failure, null);
        }
    }

    @Override
    public void fire(Stage stage) {
        try {
            drools.getAgenda().getAgendaGroup(stage.group()).setFocus();
            drools.fireAllRules(match -> recorder.mayFire(network.headerOf(match.getRule()), match::getObjects));
        } catch (RuntimeException | Error failure) {
            throw blame(failure, recorder.speaking());
        }
    }

    @Override
    public <T> List<T> facts(Class<T> type) {
        List<T> facts = new ArrayList<>();
        for (Inserted each : inserted) {
            if (type.isInstance(each.handle().getObject())) {
                facts.add(type.cast(each.handle().getObject()));
            }
        }
        return facts;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Two rules may insert equal facts.
    public LoadedRule makerOf(Object fact) {
        return inserted.stream()
                .filter(each -> each.handle().getObject() == fact)
                .findFirst()
                .map(Inserted::after)
                .orElseThrow();
    }

    /** Gives the session back to its pool. */
    @Override
    public void close() {
        endWatch.run();
        drools.dispose();
    }

    private ProblemException blame(Throwable failure, @Nullable LoadedRule firing) {
        endWatch.run();
        if (failure instanceof OutOfMemoryError exhausted) {
            throw exhausted;
        }
        return mistakes.failed(failure, firing);
    }

    /** Drools keeps no order, and drops a fact that no rule matches. */
    private final class Inventory extends DefaultRuleRuntimeEventListener {
        @Override
        public void objectInserted(ObjectInsertedEvent event) {
            inserted.add(new Inserted(event.getFactHandle(), recorder.speaking()));
        }

        @Override
        public void objectDeleted(ObjectDeletedEvent event) {
            inserted.removeIf(each -> each.handle().equals(event.getFactHandle()));
        }
    }
}
