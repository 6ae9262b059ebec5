package sparkfit.input.python;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sparkfit.input.python.Value.Bound;
import sparkfit.input.python.Value.Dict;
import sparkfit.input.python.Value.External;
import sparkfit.input.python.Value.Made;
import sparkfit.input.python.Value.None;
import sparkfit.input.python.Value.Sequence;
import sparkfit.input.python.Value.Str;
import sparkfit.input.python.Value.Unknown;
import sparkfit.input.text.SourceChar;

/** Arithmetic, comparisons and truth. A default that a caller may replace decides no condition. */
final class Operators {
    private Operators() {}

    static Value flag(SourceChar at, Optional<Boolean> holds) {
        return holds.<Value>map(value -> Str.flag(at, value)).orElseGet(() -> new Unknown(at, "expression"));
    }

    static Optional<Boolean> truth(Value value) {
        if (value instanceof Str str) {
            String text = str.text().toString();
            boolean falsy =
                    switch (str.form()) {
                        case NUMBER -> text.matches("-?[0.]+");
                        case FLAG -> text.matches("(?i)false|no|off");
                        case TEXT, PATH -> text.isEmpty();
                    };
            // A caller that replaces a default gives some value too.
            return str.certain() || (str.text().known() && !falsy && str.form() != Value.Form.FLAG)
                    ? Optional.of(!falsy)
                    : Optional.empty();
        }
        if (value instanceof Sequence list) {
            return list.counted() ? Optional.of(list.table().size() > 0) : Optional.empty();
        }
        if (value instanceof Dict dict && !dict.settings()) {
            return dict.table().size() == 0 || dict.table().values().stream().anyMatch(Operators::definite)
                    ? Optional.of(dict.table().size() > 0)
                    : Optional.empty();
        }
        return definite(value) ? Optional.of(!(value instanceof None)) : Optional.empty();
    }

    static Optional<Boolean> compare(String operator, Value left, Value right) {
        return switch (operator) {
            case "==", "is" -> equal(left, right);
            case "!=", "is not" -> equal(left, right).map(same -> !same);
            case "in" -> contains(right, left);
            case "not in" -> contains(right, left).map(found -> !found);
            case "<" -> order(left, right).map(sign -> sign < 0);
            case "<=" -> order(left, right).map(sign -> sign <= 0);
            case ">" -> order(left, right).map(sign -> sign > 0);
            case ">=" -> order(left, right).map(sign -> sign >= 0);
            default -> Optional.empty();
        };
    }

    static Value binary(String operator, Value left, Value right, Heap heap) {
        if (left instanceof Str one && right instanceof Str other && isNumber(one) && isNumber(other)) {
            return arithmetic(operator, one, other);
        }
        if (operator.equals("+") && (left instanceof Sequence || right instanceof Sequence)) {
            return heap.list(
                    left.at(),
                    Stream.of(left, right)
                            .flatMap(each -> Containers.items(each).stream())
                            .toList());
        }
        if (operator.equals("+") && (is(left, Value.Form.TEXT) || is(right, Value.Form.TEXT))) {
            return Strings.joined(left.at(), List.of(Value.printed(left), Value.printed(right)), heap);
        }
        if (operator.equals("%") && left instanceof Str template && is(left, Value.Form.TEXT)) {
            return Strings.percent(template, right, heap);
        }
        if (operator.equals("/") && is(left, Value.Form.PATH)) {
            return DataFiles.join(List.of(left, right), Value.Form.PATH, heap);
        }
        if (operator.equals("|") && (left instanceof Dict || right instanceof Dict)) {
            Dict union = heap.dict(left.at(), left.at());
            Containers.update(union.table(), left);
            Containers.update(union.table(), right);
            return union;
        }
        Stream.of(left, right).forEach(Containers::lock);
        return Value.unknown(left instanceof Unknown ? left : right);
    }

    static Optional<BigDecimal> number(Value value) {
        return Value.known(value)
                .filter(text -> text.matches("-?\\d{1,18}(\\.\\d{1,18})?"))
                .map(BigDecimal::new);
    }

    /** A number that is worked out from others. A caller who replaces one of those replaces it too. */
    static Str derived(String number, List<Str> operands) {
        Str result = Str.computed(operands.get(0).at(), number, Value.Form.NUMBER);
        operands.forEach(Str::locked);
        if (operands.stream().anyMatch(operand -> operand.text().overridable())) {
            result.text().markOverridable();
        }
        return result;
    }

    private static Value arithmetic(String operator, Str left, Str right) {
        String one = left.text().toString();
        String other = right.text().toString();
        double a = Double.parseDouble(one);
        double b = Double.parseDouble(other);
        double result =
                switch (operator) {
                    case "+" -> a + b;
                    case "-" -> a - b;
                    case "*" -> a * b;
                    case "/" -> a / b;
                    case "//" -> Math.floor(a / b);
                    case "**" -> b < 0 ? Double.NaN : Math.pow(a, b);
                    default -> Double.NaN;
                };

        // Beyond this a double no longer holds every whole number.
        if (!Double.isFinite(result) || Math.abs(result) > 1e15) {
            return Value.unknown(left);
        }
        boolean whole = !operator.equals("/") && !one.contains(".") && !other.contains(".");
        String printed = whole
                ? String.valueOf((long) result)
                : BigDecimal.valueOf(result).toPlainString();
        return derived(printed, List.of(left, right));
    }

    private static Optional<Boolean> equal(Value left, Value right) {
        if (left instanceof None || right instanceof None) {
            return definite(left) && definite(right)
                    ? Optional.of(left instanceof None && right instanceof None)
                    : Optional.empty();
        }
        if (left instanceof Str one && right instanceof Str other && one.certain() && other.certain()) {
            return isNumber(one) && isNumber(other)
                    ? order(left, right).map(sign -> sign == 0)
                    : Optional.of(Value.known(one.locked()).equals(Value.known(other.locked())))
                            .filter(same -> one.form() == other.form());
        }
        return Optional.empty();
    }

    private static Optional<Integer> order(Value left, Value right) {
        boolean certain =
                Stream.of(left, right).allMatch(each -> each instanceof Str str && isNumber(str) && str.certain());
        return certain ? number(left).flatMap(one -> number(right).map(one::compareTo)) : Optional.empty();
    }

    private static Optional<Boolean> contains(Value container, Value item) {
        if (!(item instanceof Str wanted) || !wanted.certain()) {
            return Optional.empty();
        }
        if (container instanceof Str text) {
            return Optional.of(text.text().toString().contains(wanted.text())).filter(found -> text.certain());
        }
        if (container instanceof Dict dict) {
            Value found = dict.table().find(wanted.text().toString());
            return found instanceof Unknown ? Optional.empty() : Optional.of(found != null);
        }
        List<Optional<Boolean>> matches = Containers.items(container).stream()
                .map(each -> equal(each, item))
                .toList();
        return matches.contains(Optional.of(true))
                ? Optional.of(true)
                : Optional.of(false).filter(absent -> matches.stream().allMatch(Optional::isPresent));
    }

    private static boolean definite(Value value) {
        return !(value instanceof Unknown
                || value instanceof External
                || value instanceof Made
                || value instanceof Bound);
    }

    private static boolean isNumber(Str value) {
        return value.form() == Value.Form.NUMBER && number(value).isPresent();
    }

    private static boolean is(Value value, Value.Form form) {
        return value instanceof Str str && str.form() == form;
    }
}
