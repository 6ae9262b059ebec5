package sparkfit.rules.drools;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.lang3.ClassUtils;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.OneOf;
import sparkfit.facts.Terms;
import sparkfit.spark.Spelling;

/**
 * Says what is wrong with a constant in a condition. Drools compiles {@code cores > "four"} and
 * {@code manager == "k8s"}, and then fails or never matches.
 *
 * @param platforms the names of those that are known before any job is read
 * @param madeByPackage whether a rule of the same package uses this text after {@code then}
 */
record Constants(Collection<String> platforms, Predicate<String> madeByPackage) {
    private static final Set<Class<?>> WHOLE_NUMBERS = Set.of(Integer.class, Long.class);

    /** The literal is a number, or a text with its quotes. */
    Optional<String> comparedWith(Method field, String operator, String literal) {
        String name = nameOf(field);
        String text = textOf(literal);
        boolean exact = List.of("==", "!=").contains(operator);
        boolean membership = operator.equals("contains") && Collection.class.isAssignableFrom(field.getReturnType());
        OneOf words = field.getAnnotation(OneOf.class);
        if (words != null && text != null && (exact || membership)) {
            return unknown(text, words.value()).map(hint -> name + " is never " + literal + "; " + hint);
        }
        if (!exact && !List.of("<", "<=", ">", ">=").contains(operator)) {
            return Optional.empty();
        }
        return Optional.ofNullable(kindIfNot(field, exact, literal))
                .map(kind -> name + " is " + kind + ", but is compared with " + literal);
    }

    /** For a method of one argument. */
    Optional<String> passedTo(Method method, String literal) {
        String text = textOf(literal);
        OneOf words = method.getParameters()[0].getAnnotation(OneOf.class);
        return words == null || text == null
                ? Optional.empty()
                : unknown(text, words.value()).map(hint -> nameOf(method) + " does not know " + literal + "; " + hint);
    }

    /** What the field is, where the literal is something else. */
    private static @Nullable String kindIfNot(Method field, boolean exact, String literal) {
        Class<?> type = ClassUtils.primitiveToWrapper(field.getReturnType());
        String text = textOf(literal);
        if (type == String.class) {
            return text == null ? "text" : null;
        }
        if (type == Boolean.class) {
            return "true".equals(text) || "false".equals(text) ? null : "true or false";
        }
        if (Number.class.isAssignableFrom(type) && text != null && !text.matches("-?[0-9]+")) {
            return field.getName().endsWith("MiB") ? "a number of MiB" : "a number";
        }
        // Drools cuts the fraction off, so that 5 would equal 5.5.
        return WHOLE_NUMBERS.contains(type) && exact && literal.matches(".*\\.0*[1-9].*") ? "a whole number" : null;
    }

    /** Empty for a word of the set, and else a hint at the right one. */
    private Optional<String> unknown(String word, Terms terms) {
        List<String> known = new ArrayList<>(terms.builtIn());
        if (terms == Terms.PLATFORM) {
            known.addAll(platforms);
        }
        if (known.contains(word) || (terms.madeByRules() && madeByPackage.test(word))) {
            return Optional.empty();
        }
        known.remove("");
        if (terms != Terms.PLATFORM) {
            return Optional.of(Spelling.hint(word, known));
        }
        // A description may bring a platform of its own, so only a name that looks like a slip is refused.
        return Spelling.nearest(word, known, word.length() > 5 ? 2 : 1)
                .map(near -> "did you mean " + near + "? If it is your own, list its file in SPARKFIT_PLATFORMS");
    }

    private static String nameOf(Method method) {
        return method.getDeclaringClass().getSimpleName() + "." + method.getName();
    }

    private static @Nullable String textOf(String literal) {
        return literal.startsWith("\"") || literal.startsWith("'") ? literal.substring(1, literal.length() - 1) : null;
    }
}
