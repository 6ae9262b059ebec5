package sparkfit.input.terraform.hcl;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import sparkfit.input.terraform.hcl.Value.Field;
import sparkfit.input.terraform.hcl.Value.Fields;
import sparkfit.input.terraform.hcl.Value.Items;
import sparkfit.input.terraform.hcl.Value.Null;
import sparkfit.input.terraform.hcl.Value.Primitive;
import sparkfit.input.terraform.hcl.Value.Scalar;
import sparkfit.input.terraform.hcl.Value.Unknown;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;

/** The operators, indexing, and the conversions that they make. */
final class Operators {
    private static final int STEPS_OF_OPERATOR = 200;

    private Operators() {}

    static Value binary(String operator, Value left, Value right, Scope scope, SourceChar at) {
        scope.budget().spend(STEPS_OF_OPERATOR + left.size() + right.size());
        scope.surroundings().derivesFrom(left);
        scope.surroundings().derivesFrom(right);
        return switch (operator) {
            case "==" -> flag(equal(left, right), at);
            case "!=" -> flag(!equal(left, right), at);
            case "&&" -> flag(!is(left, false) && !is(right, false) && holds(left) && holds(right), at);
            case "||" -> flag(is(left, true) || is(right, true) || holds(left) || holds(right), at);
            default -> arithmetic(operator, Numbers.of(left), Numbers.of(right), at);
        };
    }

    private static Value arithmetic(String operator, BigDecimal left, BigDecimal right, SourceChar at) {
        return switch (operator) {
            case "+" -> Numbers.value(left.add(right), at);
            case "-" -> Numbers.value(left.subtract(right), at);
            case "*" -> Numbers.value(left.multiply(right), at);
            case "/" -> Numbers.value(Numbers.quotient(left, right), at);
            case "%" -> Numbers.value(Numbers.remainder(left, right), at);
            case "<" -> flag(left.compareTo(right) < 0, at);
            case "<=" -> flag(left.compareTo(right) <= 0, at);
            case ">" -> flag(left.compareTo(right) > 0, at);
            default -> flag(left.compareTo(right) >= 0, at);
        };
    }

    static Value flag(boolean holds, SourceChar at) {
        return Scalar.computed(Primitive.BOOL, holds, at);
    }

    static boolean holds(Value condition) {
        if (!is(condition, true) && !is(condition, false)) {
            throw new DoubtException(condition);
        }
        return is(condition, true);
    }

    static boolean is(Value value, boolean flag) {
        return value.string().equals(Optional.of(String.valueOf(flag)));
    }

    /** A list and a tuple with the same items differ, and types are not kept, so collections are never called equal. */
    static boolean equal(Value left, Value right) {
        if (left instanceof Unknown || right instanceof Unknown) {
            throw new DoubtException(left instanceof Unknown ? left : right);
        }
        if (left instanceof Scalar one && right instanceof Scalar other) {
            return one.type() == other.type() && string(one).equals(string(other));
        }
        DoubtException.unless(left instanceof Null || left.getClass() != right.getClass());
        return left.getClass() == right.getClass();
    }

    static String string(Value value) {
        return value.string().orElseThrow(() -> new DoubtException(value));
    }

    /** The value as part of a string, which keeps what is known of the rest. */
    static Text text(Value value) {
        if (value instanceof Scalar scalar) {
            return scalar.text();
        }
        if (value instanceof Unknown unknown) {
            return unknown.text();
        }
        throw new InvalidException();
    }

    static List<Value> list(Value value) {
        if (value instanceof Items list) {
            return list.items();
        }
        throw new DoubtException(value);
    }

    /** The fields of a map whose keys are all known. */
    static Collection<Field> fields(Value value) {
        if (value instanceof Fields map && !map.open()) {
            return map.fields().values();
        }
        throw new DoubtException(value.get(Fields.MORE));
    }

    static Value index(Value collection, Value key, Scope scope) {
        if (collection instanceof Unknown) {
            throw new DoubtException(collection);
        }
        if (collection instanceof Fields map) {
            if (key instanceof Unknown unknown && unknown.plain() && !map.open()) {
                scope.surroundings().chooses(unknown.name(), map.fields().keySet());
            }
            String name = string(key);
            if (map.open() || map.fields().containsKey(name)) {
                return map.get(name);
            }
        } else if (collection instanceof Items list && !list.set()) {
            int index = Numbers.whole(key);
            if (index >= 0 && index < list.items().size()) {
                return list.items().get(index);
            }
        }
        throw new InvalidException();
    }
}
