package sparkfit.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.drools.base.base.ClassObjectType;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.PropagationContext;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.reteoo.AlphaNode;
import org.drools.core.reteoo.CompositeObjectSinkAdapter;
import org.drools.core.reteoo.ObjectSink;
import org.drools.core.reteoo.ObjectSource;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.model.SingleConstraint;
import org.drools.model.Variable;
import org.drools.model.functions.IntrospectableLambda;
import org.drools.model.functions.Predicate1;
import org.drools.model.functions.Predicate2;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.drools.mvel.MVELConstraint;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Policy;

/**
 * The tests that each new fact of one type meets, as one list. Drools reaches a test through six objects, which costs
 * more than most tests do. One that cannot be called directly, and any change to a fact, goes Drools' own way.
 */
final class AlphaTests extends CompositeObjectSinkAdapter {
    private static final long serialVersionUID = 1;

    /**
     * A node of the network, with its test if that reads only the fact, or only the fact and the policy.
     *
     * @param guarded how many of the following steps lie behind that test
     */
    private record Step(
            ObjectSink node,
            @Nullable Predicate1<Object> ofFact,
            @Nullable Predicate2<Object, Policy> withPolicy,
            int guarded) {
        Step guarding(int steps) {
            return new Step(node, ofFact, withPolicy, steps);
        }
    }

    private final Class<?> factType;
    private final Step[] steps;
    private final Policy policy;

    private AlphaTests(ObjectTypeNode type, Policy policy) {
        super(0, 0);
        this.policy = policy;
        for (ObjectSink sink : type.getObjectSinkPropagator().getSinks()) {
            addObjectSink(sink);
        }
        factType = ((ClassObjectType) type.getObjectType()).getClassType();
        steps = stepsBelow(type).toArray(new Step[0]);
    }

    static AlphaTests install(ObjectTypeNode type, Policy policy) {
        AlphaTests tests = new AlphaTests(type, policy);
        type.setObjectSinkPropagator(tests);
        return tests;
    }

    boolean applyTo(Class<?> type) {
        return factType.isAssignableFrom(type);
    }

    /** False only if the fact is sure to reach no rule. */
    boolean mayPass(Object fact) {
        try {
            int at = 0;
            while (at < steps.length && steps[at].guarded() > 0) {
                at += holds(steps[at], fact) ? 1 : 1 + steps[at].guarded();
            }
            return at < steps.length;
        } catch (Exception failure) {
            return true;
        }
    }

    @Override
    public void propagateAssertObject(InternalFactHandle handle, PropagationContext context, ReteEvaluator session) {
        Object fact = handle.getObject();
        for (int at = 0; at < steps.length; at++) {
            Step step = steps[at];
            if (step.guarded() == 0) {
                step.node().assertObject(handle, context, session);
            } else if (!passes(step, fact, handle, session)) {
                at += step.guarded();
            }
        }
    }

    private boolean passes(Step step, Object fact, InternalFactHandle handle, ReteEvaluator session) {
        try {
            return holds(step, fact);
        } catch (Exception failure) {
            // It fails again, now with the rule's name.
            return ((AlphaNode) step.node()).getConstraint().isAllowed(handle, session);
        }
    }

    private boolean holds(Step step, Object fact) throws Exception {
        Predicate1<Object> ofFact = step.ofFact();
        return ofFact != null
                ? ofFact.test(fact)
                : Objects.requireNonNull(step.withPolicy()).test(fact, policy);
    }

    private List<Step> stepsBelow(ObjectSource source) {
        List<Step> steps = new ArrayList<>();
        for (ObjectSink sink : source.getObjectSinkPropagator().getSinks()) {
            Step direct = sink instanceof AlphaNode node ? direct(node) : null;
            if (direct == null) {
                steps.add(new Step(sink, null, null, 0));
            } else {
                List<Step> guarded = stepsBelow((AlphaNode) sink);
                steps.add(direct.guarding(guarded.size()));
                steps.addAll(guarded);
            }
        }
        return steps;
    }

    private @Nullable Step direct(AlphaNode node) {
        if (node.getConstraint() instanceof LambdaConstraint test) {
            return precompiled(node, test);
        }
        PlainTest plain =
                node.getConstraint() instanceof MVELConstraint test && test.getRequiredDeclarations().length == 0
                        ? PlainTest.of(test.getExpression(), factType, policy)
                        : null;
        return plain == null ? null : new Step(node, plain, null, 0);
    }

    @SuppressWarnings("unchecked") // The test's variables say what it takes.
    private static @Nullable Step precompiled(AlphaNode node, LambdaConstraint constraint) {
        SingleConstraint test = constraint.getEvaluator().getConstraint();
        Variable<?>[] read = test.getVariables();
        int besideFact = constraint.getRequiredDeclarations().length;
        if (read.length == 1 && besideFact == 0) {
            return new Step(node, (Predicate1<Object>) unwrapped(test.getPredicate1()), null, 0);
        }
        return read.length == 2 && besideFact == 1 && read[1].getType() == Policy.class
                ? new Step(node, null, (Predicate2<Object, Policy>) unwrapped(test.getPredicate2()), 0)
                : null;
    }

    private static Object unwrapped(Object predicate) {
        return predicate instanceof IntrospectableLambda wrapper ? wrapper.getLambda() : predicate;
    }
}
