package sparkfit.engine.compile;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.drools.base.base.ClassObjectType;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.constraint.Constraint;
import org.drools.mvel.MVELConstraint;
import sparkfit.facts.Shape;

/**
 * A fact without which a team's rule cannot fire.
 *
 * @param type the name of its class
 * @param conditions those that it must meet by itself, whatever the rule's other facts are
 */
public record Sought(String type, List<String> conditions) {
    /** A rule that may fire halfway through its conditions, or on one branch of them, seeks nothing for certain. */
    static List<Sought> by(RuleImpl rule) {
        List<Sought> sought = new ArrayList<>();
        if (rule.getLhs().isAnd() && !rule.hasNamedConsequences()) {
            for (RuleConditionElement element : rule.getLhs().getChildren()) {
                if (element instanceof Pattern pattern
                        && pattern.getSource() == null
                        && pattern.getObjectType() instanceof ClassObjectType type
                        && type.getClassType().getPackage() == Shape.class.getPackage()
                        && Modifier.isFinal(type.getClassType().getModifiers())) {
                    sought.add(new Sought(type.getClassName(), conditionsOf(pattern)));
                }
            }
        }
        return sought;
    }

    private static List<String> conditionsOf(Pattern pattern) {
        List<String> conditions = new ArrayList<>();
        for (Constraint constraint : pattern.getConstraints()) {
            if (constraint instanceof MVELConstraint test
                    && Arrays.stream(test.getRequiredDeclarations()).allMatch(Declaration::isGlobal)) {
                conditions.add(test.getExpression());
            }
        }
        return conditions;
    }
}
