package sparkfit.engine.compile;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.base.base.ClassObjectType;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.RuleConditionElement;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Cluster;
import sparkfit.facts.Config;
import sparkfit.facts.Job;
import sparkfit.facts.ProblemException;
import sparkfit.spark.Spelling;

/** Drools compiles {@code cores > "four"} and {@code name > 4}, and then fails or matches by accident. This does not. */
final class Comparisons {
    /** Fields with a fixed set of values. Any other text would never match. */
    private static final Map<String, List<String>> VALUES = Map.of(
            "Cluster.manager", List.of("yarn", "kubernetes", "standalone", "mesos"),
            "Job.language", List.of("jvm", "python", "r"),
            "Job.deployMode", List.of("cluster", "client"));

    private static final Map<String, Class<?>> OWNERS =
            Map.of("job", Job.class, "cluster", Cluster.class, "config", Config.class);

    private static final Pattern CONDITIONS = Pattern.compile("(?s)(?:\\)|\"|\\n)\\s*when\\s(.*?)\\sthen\\s");

    /** A field, alone or at the end of a sum, then a quoted text or a number. Other texts and comments match too, so as to be passed over. */
    private static final Pattern WITH_LITERAL = Pattern.compile(
            "(?<alone>[(,:&|]\\s*)?(?<![\\w.$])(?:(?:config\\.)?(?<owner>job|cluster|config)\\.)?(?<field>\\w+)"
                    + "\\s*(?:[=!<>]=|<|>)\\s*(?<literal>\"(?<text>[^\"]*)\"|-?[0-9][0-9.]*)|\"[^\"]*\"|//.*");

    private static final Set<Class<?>> WHOLE_NUMBERS = Set.of(int.class, long.class, Integer.class, Long.class);

    /** Drools cuts the fraction off, so that 5 would equal 5.5. */
    private static final Pattern EQUALS_FRACTION = Pattern.compile("[=!]=\\s*-?[0-9]+\\.0*[1-9]");

    private Comparisons() {}

    /** Reads the rule's text, since the compiled condition has already turned {@code "2g"} into 2.0. */
    static void check(RuleImpl rule, RuleFile file) {
        List<Class<?>> facts = factTypes(rule.getLhs()).toList();
        int start = file.startOf(rule.getName());
        Matcher conditions = CONDITIONS.matcher(file.text()).region(start, file.endOfRuleAt(start));
        if (!conditions.find()) {
            return;
        }
        Matcher comparison = WITH_LITERAL.matcher(file.text()).region(conditions.start(1), conditions.end(1));
        while (comparison.find()) {
            if (comparison.group("field") != null) {
                String owner = comparison.group("owner");
                complaint(owner == null ? facts : List.of(Objects.requireNonNull(OWNERS.get(owner))), comparison)
                        .ifPresent(complaint -> {
                            throw new ProblemException(file.originAt(comparison.start("field")), complaint);
                        });
            }
        }
    }

    private static Stream<Class<?>> factTypes(RuleConditionElement element) {
        return element instanceof org.drools.base.rule.Pattern pattern
                        && pattern.getObjectType() instanceof ClassObjectType type
                ? Stream.of(type.getClassType())
                : element.getNestedElements().stream().flatMap(Comparisons::factTypes);
    }

    /** Several of the rule's facts may have the field; the comparison is wrong only if it suits none. */
    private static Optional<String> complaint(List<Class<?>> facts, Matcher comparison) {
        List<Optional<String>> complaints = facts.stream()
                .flatMap(fact -> Stream.of(fact.getMethods()))
                .filter(method -> method.getName().equals(comparison.group("field")) && method.getParameterCount() == 0)
                .map(method -> Optional.ofNullable(complaint(method, comparison)))
                .toList();
        return complaints.isEmpty() || complaints.contains(Optional.empty()) ? Optional.empty() : complaints.get(0);
    }

    private static @Nullable String complaint(Method accessor, Matcher comparison) {
        String name = accessor.getName();
        Class<?> type = accessor.getReturnType();
        String field = accessor.getDeclaringClass().getSimpleName() + "." + name;
        String text = comparison.group("text");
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
        } else if (WHOLE_NUMBERS.contains(type)
                && comparison.group("alone") != null
                && EQUALS_FRACTION.matcher(comparison.group()).find()) {
            kind = "a whole number";
        }
        return kind == null ? null : field + " is " + kind + ", but is compared with " + comparison.group("literal");
    }
}
