package sparkfit.engine;

import java.lang.reflect.Method;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.model.functions.Predicate1;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Policy;
import sparkfit.facts.Shape;

/**
 * A condition that only holds one field of a fact against a constant, as most of a team's do: {@code cores > 4},
 * {@code label("tier") == "gold"}, {@code !dynamic}. Drools would generate a class for each, at every start.
 */
@SuppressWarnings("serial") // Drools' predicates are serializable, but a network is never written.
final class PlainTest implements Predicate1<Object> {
    private static final Pattern SYNTAX =
            Pattern.compile("(?<not>!)?(?<field>\\w+)(?:\\(" + quoted("argument") + "\\))?"
                    + "(?: *(?<operator>[=!<>]=|<|>) *(?:" + quoted("text")
                    + "|(?<number>(?:0|[1-9][0-9]{0,8})(?:\\.[0-9]+)?)"
                    + "|policy\\.number\\(" + quoted("threshold") + "\\)))?");

    private static final List<Class<?>> NUMBERS = List.of(int.class, long.class, double.class);

    private final Method field;
    private final Object[] arguments;
    private final Predicate<Object> holds;

    private PlainTest(Method field, Object[] arguments, Predicate<Object> holds) {
        this.field = field;
        this.arguments = arguments;
        this.holds = holds;
    }

    /** Null for any other condition, and for a type that is not one of our facts. */
    static @Nullable PlainTest of(String condition, Class<?> type, Policy policy) {
        Matcher parts = SYNTAX.matcher(condition);
        if (!parts.matches() || !type.getPackageName().equals(Shape.class.getPackageName())) {
            return null;
        }
        String name = parts.group("field");
        String argument = parts.group("argument");
        try {
            Method field = argument == null ? type.getMethod(name) : type.getMethod(name, String.class);
            Predicate<Object> holds = testOfValue(parts, field.getReturnType(), policy);
            return holds == null
                    ? null
                    : new PlainTest(field, argument == null ? new Object[0] : new Object[] {argument}, holds);
        } catch (NoSuchMethodException noField) {
            return null;
        }
    }

    @Override
    public boolean test(Object fact) throws ReflectiveOperationException {
        return holds.test(field.invoke(fact, arguments));
    }

    /** Null wherever Drools might convert one side, or meet an unknown number. */
    private static @Nullable Predicate<Object> testOfValue(Matcher parts, Class<?> kind, Policy policy) {
        String operator = parts.group("operator");
        boolean negated = parts.group("not") != null;
        if (operator == null || negated) {
            return operator == null && kind == boolean.class ? value -> (Boolean) value != negated : null;
        }
        String text = parts.group("text");
        if (text != null) {
            boolean equal = operator.equals("==");
            return kind == String.class && (equal || operator.equals("!="))
                    ? value -> text.equals(value) == equal
                    : null;
        }
        double constant = constant(parts, policy);
        boolean whole = constant == Math.rint(constant);
        if (!NUMBERS.contains(kind)
                || Double.isNaN(constant)
                || (!whole && List.of("==", "!=").contains(operator))) {
            return null;
        }
        DoublePredicate holds = comparison(operator, constant);
        return value -> holds.test(((Number) value).doubleValue());
    }

    /** NaN for a threshold that is no number. */
    private static double constant(Matcher parts, Policy policy) {
        if (parts.group("number") != null) {
            return Double.parseDouble(parts.group("number"));
        }
        Policy.Threshold threshold = policy.thresholds().get(parts.group("threshold"));
        return threshold == null ? Double.NaN : threshold.number();
    }

    private static String quoted(String group) {
        return "\"(?<" + group + ">[^\"\\\\]*)\"";
    }

    /** To Drools, NaN is below every number. */
    private static DoublePredicate comparison(String operator, double constant) {
        return switch (operator) {
            case "<" -> value -> !(value >= constant);
            case "<=" -> value -> !(value > constant);
            case ">" -> value -> value > constant;
            case ">=" -> value -> value >= constant;
            case "==" -> value -> value == constant;
            default -> value -> value != constant;
        };
    }
}
