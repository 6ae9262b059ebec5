package sparkfit.rules.drools;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AtomicExprDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.BindingDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.ConstraintConnectiveDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RelationalExprDescr;
import org.drools.drl.parser.DrlExprParser;
import org.drools.drl.parser.DrlExprParserFactory;
import org.kie.internal.builder.conf.LanguageLevelOption;
import sparkfit.facts.ProblemException;
import sparkfit.rules.RuleFile;

/** Walks the syntax tree of one rule's conditions, and refuses the first constant that does not suit its field. */
final class Conditions {
    private static final Pattern LITERAL = Pattern.compile("\"[^\"]*\"|'[^']*'|-?[0-9][0-9.]*");

    /** Drools' tree holds a chain of calls, such as {@code $job.does("bursty")}, as one text. */
    private static final Pattern CALL = Pattern.compile("(?:([\\w$.()]+)\\.)?(\\w+)\\(\\s*(" + LITERAL + ")\\s*\\)");

    private final RuleFile file;
    private final Constants constants;
    private final Function<String, Optional<Class<?>>> types;
    private final Map<String, Class<?>> boundFacts = new HashMap<>();
    private final Map<String, Method> boundFields = new HashMap<>();
    private int line;

    /** {@code types} finds a class by the name that the file gives it. */
    Conditions(RuleFile file, Constants constants, Function<String, Optional<Class<?>>> types) {
        this.file = file;
        this.constants = constants;
        this.types = types;
    }

    /** The patterns and evals under the node, in the order that they are written in. */
    static Stream<BaseDescr> within(BaseDescr node) {
        if (node instanceof PatternDescr pattern) {
            return Stream.concat(Stream.ofNullable(pattern.getSource()).flatMap(Conditions::within), Stream.of(node));
        } else if (node instanceof EvalDescr) {
            return Stream.of(node);
        } else if (node instanceof AccumulateDescr accumulate) {
            return within(accumulate.getInput());
        } else if (node instanceof CollectDescr collect) {
            return within(collect.getInputPattern());
        }
        return node instanceof ConditionalElementDescr group
                ? group.getDescrs().stream().flatMap(Conditions::within)
                : Stream.empty();
    }

    void check(BaseDescr conditions) {
        for (BaseDescr node : within(conditions).toList()) {
            if (node instanceof EvalDescr eval) {
                line = eval.getLine();
                checkText(eval.getContent().toString(), Object.class);
            } else if (node instanceof PatternDescr pattern) {
                Class<?> fact = types.apply(pattern.getObjectType()).orElse(Object.class);
                boundFacts.put(pattern.getIdentifier(), fact);
                for (BaseDescr each : pattern.getDescrs()) {
                    if (each instanceof ExprConstraintDescr constraint) {
                        line = constraint.getLine();
                        checkText(constraint.getExpression(), fact);
                    }
                }
            }
        }
    }

    private void checkText(String expression, Class<?> fact) {
        DrlExprParser parser = DrlExprParserFactory.getDrlExprParser(LanguageLevelOption.DRL6);
        ConstraintConnectiveDescr tree = parser.parse(expression);
        if (!parser.hasErrors()) {
            checkExpression(tree, fact);
        }
    }

    /** The parser has already turned {@code in} and {@code not in} into comparisons. */
    private void checkExpression(BaseDescr node, Class<?> fact) {
        if (node instanceof ConstraintConnectiveDescr connective) {
            connective.getDescrs().forEach(each -> checkExpression(each, fact));
        } else if (node instanceof RelationalExprDescr relation) {
            checkExpression(relation.getLeft(), fact);
            compare(textOf(relation.getLeft()), relation.getOperator(), textOf(relation.getRight()), fact);
            compare(textOf(relation.getRight()), relation.getOperator(), textOf(relation.getLeft()), fact);
        } else if (node instanceof BindingDescr binding) {
            field(binding.getExpression(), fact).ifPresent(field -> boundFields.put(binding.getVariable(), field));
        } else if (node instanceof AtomicExprDescr atom) {
            checkAtom(atom.getExpression().strip(), fact);
        }
    }

    private void checkAtom(String text, Class<?> fact) {
        Matcher call = CALL.matcher(text);
        if (text.startsWith("!")) {
            checkText(text.substring(1), fact);
        } else if (call.matches() && call.group(1) != null && call.group(2).equals("equals")) {
            compare(call.group(1), "==", call.group(3), fact);
        } else if (call.matches()) {
            (call.group(1) == null ? Optional.of(fact) : typeOf(call.group(1), fact))
                    .flatMap(owner -> method(owner, call.group(2), List.of(String.class)))
                    .flatMap(method -> constants.passedTo(method, call.group(3)))
                    .ifPresent(complaint -> refuse(call.group(3), complaint));
        }
    }

    private void compare(String path, String operator, String literal, Class<?> fact) {
        if (LITERAL.matcher(literal).matches()) {
            field(path, fact)
                    .flatMap(field -> constants.comparedWith(field, operator, literal))
                    .ifPresent(complaint -> refuse(literal, complaint));
        }
    }

    /** The last field of a path such as {@code config.job.language}; empty for anything that is not such a path. */
    private Optional<Method> field(String path, Class<?> fact) {
        int dot = path.lastIndexOf('.');
        String name = StringUtils.substringBefore(path.substring(dot + 1), "()").strip();
        return dot < 0
                ? Optional.ofNullable(boundFields.get(name)).or(() -> method(fact, name, List.of()))
                : typeOf(path.substring(0, dot), fact).flatMap(owner -> method(owner, name, List.of()));
    }

    private Optional<Class<?>> typeOf(String path, Class<?> fact) {
        Class<?> bound = path.equals("this") ? fact : boundFacts.get(path);
        return bound != null ? Optional.of(bound) : field(path, fact).map(Method::getReturnType);
    }

    private static Optional<Method> method(Class<?> owner, String name, List<Class<?>> parameters) {
        return Stream.of(owner.getMethods())
                .filter(method -> method.getName().equals(name)
                        && List.of(method.getParameterTypes()).equals(parameters))
                .findFirst();
    }

    private static String textOf(BaseDescr operand) {
        if (operand instanceof BindingDescr binding) {
            return binding.getExpression().strip();
        } else if (operand instanceof ConstraintConnectiveDescr group
                && group.getDescrs().size() == 1) {
            return textOf(group.getDescrs().get(0));
        }
        return operand instanceof AtomicExprDescr atom ? atom.getExpression().strip() : "";
    }

    private void refuse(String literal, String complaint) {
        throw new ProblemException(file.lineWith(literal, line), complaint);
    }
}
