package sparkfit.input.shell;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** The whole-number arithmetic of {@code $((...))}: the four operations, remainders and brackets. */
final class ShellArithmetic {
    private static final Pattern TOKEN = Pattern.compile("\\w+|\\S");
    private static final int MAX_TOKENS = 200;

    private final Deque<String> tokens = new ArrayDeque<>();
    private final UnaryOperator<String> variables;

    private ShellArithmetic(String expression, UnaryOperator<String> variables) {
        this.variables = variables;
        TOKEN.matcher(expression).results().forEach(token -> tokens.add(token.group()));
    }

    /** The value; empty if the expression has other operators, or a variable that is no number. */
    static OptionalLong evaluate(String expression, UnaryOperator<String> variables) {
        ShellArithmetic sums = new ShellArithmetic(expression, variables);
        try {
            if (sums.tokens.size() > MAX_TOKENS) {
                return OptionalLong.empty();
            }
            long value = sums.sum();
            return sums.tokens.isEmpty() ? OptionalLong.of(value) : OptionalLong.empty();
        } catch (ArithmeticException | NumberFormatException unknown) {
            return OptionalLong.empty();
        }
    }

    private long sum() {
        long value = product();
        while (next("+") || next("-")) {
            value = tokens.remove().equals("+") ? value + product() : value - product();
        }
        return value;
    }

    private long product() {
        long value = factor();
        while (next("*") || next("/") || next("%")) {
            value = switch (tokens.remove()) {
                case "*" -> value * factor();
                case "/" -> value / factor();
                default -> value % factor();
            };
        }
        return value;
    }

    private long factor() {
        String token = Objects.requireNonNullElse(tokens.poll(), "");
        if (token.equals("(")) {
            long value = sum();
            if (!")".equals(tokens.poll())) {
                throw new ArithmeticException();
            }
            return value;
        }
        if (token.equals("-") && !next("-")) {
            return -factor();
        }
        return Long.decode(token.matches("[A-Za-z_]\\w*") ? variables.apply(token) : token);
    }

    private boolean next(String token) {
        return token.equals(tokens.peek());
    }
}
