package sparkfit.engine;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.drools.base.base.ClassObjectType;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.mvel.MVELConstraint;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.ProblemException;
import sparkfit.spark.Spelling;

/** Drools compiles {@code cores > "four"} and {@code name > 4}, and then fails or matches by accident. This does not. */
final class Comparisons {
    /** Fields with a fixed set of values. Any other text would never match. */
    private static final Map<String, List<String>> VALUES = Map.of(
            "Cluster.manager", List.of("yarn", "kubernetes", "standalone", "mesos"),
            "Job.language", List.of("jvm", "python", "r"),
            "Job.deployMode", List.of("cluster", "client"));

    /** A field, then a quoted text or a number. */
    private static final java.util.regex.Pattern WITH_LITERAL =
            java.util.regex.Pattern.compile("(?<![\\w.$])(\\w+)\\s*(?:[=!<>]=|<|>)\\s*(\"([^\"]*)\"|-?[0-9][0-9.]*)");

    private Comparisons() {}

    static void check(RuleImpl rule, RuleFile file) {
        for (Pattern pattern : patterns(rule.getLhs()).toList()) {
            for (MatchResult comparison : comparisons(pattern)) {
                String complaint = pattern.getObjectType() instanceof ClassObjectType type
                        ? complaint(type.getClassType(), comparison)
                        : null;
                if (complaint != null) {
                    int start = file.originAt(file.startOf(rule.getName())).line();
                    throw new ProblemException(
                            file.lineWith(
                                    comparison.group(2),
                                    file.lineWith("when", start).line()),
                            complaint);
                }
            }
        }
    }

    private static Stream<Pattern> patterns(RuleConditionElement element) {
        return element instanceof Pattern pattern
                ? Stream.of(pattern)
                : element.getNestedElements().stream().flatMap(Comparisons::patterns);
    }

    private static List<MatchResult> comparisons(Pattern pattern) {
        return pattern.getConstraints().stream()
                .filter(MVELConstraint.class::isInstance)
                .flatMap(constraint -> WITH_LITERAL
                        .matcher(((MVELConstraint) constraint).getExpression())
                        .results())
                .toList();
    }

    private static @Nullable String complaint(Class<?> fact, MatchResult comparison) {
        String name = comparison.group(1);
        Class<?> type = Stream.of(fact.getMethods())
                .filter(method -> method.getName().equals(name) && method.getParameterCount() == 0)
                .<Class<?>>map(Method::getReturnType)
                .findFirst()
                .orElse(Object.class);
        String field = fact.getSimpleName() + "." + name;
        String text = comparison.group(3);
        String kind = null;
        if (type == String.class) {
            List<String> values = VALUES.get(field);
            if (text != null && values != null && !values.contains(text)) {
                return field + " is never \"" + text + "\"; " + Spelling.hint(text, values);
            }
            kind = text == null ? "text" : null;
        } else if (type == boolean.class || type == Boolean.class) {
            kind = "true".equals(text) || "false".equals(text) ? null : "true or false";
        } else if ((type.isPrimitive() || Number.class.isAssignableFrom(type))
                && text != null
                && !text.matches("-?[0-9]+")) {
            kind = name.endsWith("MiB") ? "a number of MiB" : "a number";
        }
        return kind == null ? null : field + " is " + kind + ", but is compared with " + comparison.group(2);
    }
}
