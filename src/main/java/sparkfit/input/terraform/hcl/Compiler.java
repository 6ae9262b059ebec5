package sparkfit.input.terraform.hcl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.ProblemException;
import sparkfit.input.terraform.grammar.HclLexer;
import sparkfit.input.terraform.grammar.HclParser.BinaryContext;
import sparkfit.input.terraform.grammar.HclParser.BodyContext;
import sparkfit.input.terraform.grammar.HclParser.CallContext;
import sparkfit.input.terraform.grammar.HclParser.ConditionalContext;
import sparkfit.input.terraform.grammar.HclParser.EntryContext;
import sparkfit.input.terraform.grammar.HclParser.ExpressionContext;
import sparkfit.input.terraform.grammar.HclParser.FieldContext;
import sparkfit.input.terraform.grammar.HclParser.FileContext;
import sparkfit.input.terraform.grammar.HclParser.FilterContext;
import sparkfit.input.terraform.grammar.HclParser.HeredocContext;
import sparkfit.input.terraform.grammar.HclParser.ItemsContext;
import sparkfit.input.terraform.grammar.HclParser.ListContext;
import sparkfit.input.terraform.grammar.HclParser.ListLoopContext;
import sparkfit.input.terraform.grammar.HclParser.LoopContext;
import sparkfit.input.terraform.grammar.HclParser.NameContext;
import sparkfit.input.terraform.grammar.HclParser.NumberContext;
import sparkfit.input.terraform.grammar.HclParser.ObjectContext;
import sparkfit.input.terraform.grammar.HclParser.ObjectLoopContext;
import sparkfit.input.terraform.grammar.HclParser.ParenthesisContext;
import sparkfit.input.terraform.grammar.HclParser.QuotedContext;
import sparkfit.input.terraform.grammar.HclParser.StepContext;
import sparkfit.input.terraform.grammar.HclParser.TraversalContext;
import sparkfit.input.terraform.grammar.HclParser.UnaryContext;
import sparkfit.input.terraform.grammar.HclParser.VariableContext;
import sparkfit.input.terraform.grammar.HclParserBaseVisitor;
import sparkfit.input.terraform.hcl.Value.Field;
import sparkfit.input.terraform.hcl.Value.Fields;
import sparkfit.input.terraform.hcl.Value.Items;
import sparkfit.input.terraform.hcl.Value.Null;
import sparkfit.input.terraform.hcl.Value.Primitive;
import sparkfit.input.terraform.hcl.Value.Scalar;
import sparkfit.input.terraform.hcl.Value.Unknown;
import sparkfit.input.text.Source;
import sparkfit.input.text.Text;

/** Turns a parse tree into expressions. None of them may hold on to the tree, which is many times larger. */
final class Compiler extends HclParserBaseVisitor<Expression> {
    private final Source source;
    private final List<String> references = new ArrayList<>();
    private int depth;

    Compiler(Source source) {
        this.source = source;
    }

    Block file(FileContext file) {
        return block("", List.of(), file, file.body(), references);
    }

    private Block block(
            String type, List<String> labels, ParserRuleContext whole, BodyContext body, List<String> mentioned) {
        Map<String, Block.Attribute> attributes = new LinkedHashMap<>();
        List<Block> blocks = new ArrayList<>();
        for (EntryContext entry : body.entry()) {
            String name = entry.name().getText();
            if (entry.body() != null) {
                List<String> inner = entry.label().stream()
                        .map(label -> StringUtils.strip(written(label), "\""))
                        .toList();
                blocks.add(block(name, inner, entry, entry.body(), List.of()));
            } else if (attributes.put(name, new Block.Attribute(start(entry), compile(entry.expression()))) != null) {
                throw new ProblemException(source.origin(start(entry)), name + " is repeated");
            }
        }
        return new Block(type, labels, start(whole), whole.getStop().getStopIndex(), attributes, blocks, mentioned);
    }

    /** A chain such as {@code 1 + 1 + 1} is as deep as it is long, although the parser reads it in a loop. */
    Expression compile(ParserRuleContext rule) {
        if (++depth > Syntax.MAX_DEPTH) {
            throw Syntax.tooDeep(source, rule.getStart());
        }
        Expression expression = rule.accept(this);
        depth--;
        int start = start(rule);
        return scope -> scope.budget().evaluate(expression, scope, start);
    }

    @Override
    public Expression visitTraversal(TraversalContext rule) {
        List<Step> steps = rule.step().stream().map(this::step).toList();
        Expression term = rule.term().accept(this);
        if (!(rule.term() instanceof VariableContext)
                || steps.isEmpty()
                || rule.step(0).name() == null) {
            return steps.isEmpty() ? term : scope -> Step.follow(term.in(scope), steps, scope);
        }
        String root = rule.term().getText();
        String name = root + "." + rule.step(0).name().getText();
        int start = start(rule);
        references.add(name);
        return scope -> scope.names().containsKey(root)
                ? Step.follow(term.in(scope), steps, scope)
                : Step.follow(scope.surroundings().named(name, scope.at(start)), steps.subList(1, steps.size()), scope);
    }

    private Step step(StepContext step) {
        boolean dotted = step.DOT() != null;
        if (step.STAR() != null) {
            return new Step(null, dotted);
        }
        return new Step(dotted ? word(Primitive.STRING, step.getStop()) : compile(step.expression()), dotted);
    }

    @Override
    public Expression visitVariable(VariableContext rule) {
        String name = rule.getText();
        int start = start(rule);
        return switch (name) {
            case "true", "false" -> word(Primitive.BOOL, rule.getStart());
            case "null" -> scope -> Null.VALUE;
            default ->
                scope -> Objects.requireNonNullElseGet(
                        scope.names().get(name), () -> scope.surroundings().named(name, scope.at(start)));
        };
    }

    @Override
    public Expression visitNumber(NumberContext rule) {
        Expression digits = word(Primitive.STRING, rule.getStart());
        return scope -> Numbers.read(Operators.text(digits.in(scope)));
    }

    @Override
    public Expression visitQuoted(QuotedContext rule) {
        return Template.quoted(rule.template(), this);
    }

    @Override
    public Expression visitHeredoc(HeredocContext rule) {
        return rule.getStart().getText().startsWith("<<-")
                ? Template.indented(rule.template(), this)
                : Template.of(rule.template(), this);
    }

    @Override
    public Expression visitParenthesis(ParenthesisContext rule) {
        return compile(rule.expression());
    }

    @Override
    public Expression visitUnary(UnaryContext rule) {
        Expression operand = compile(rule.expression());
        int start = start(rule);
        return rule.NOT() != null
                ? scope -> Operators.flag(!Operators.holds(operand.in(scope)), scope.at(start))
                : scope -> Numbers.value(Numbers.of(operand.in(scope)).negate(), scope.at(start));
    }

    @Override
    public Expression visitBinary(BinaryContext rule) {
        Expression left = compile(rule.expression(0));
        Expression right = compile(rule.expression(1));
        String operator = rule.operator.getText();
        int start = start(rule);
        return scope -> {
            Value first = left.in(scope);
            boolean decided = operator.equals("||")
                    ? Operators.is(first, true)
                    : operator.equals("&&") && Operators.is(first, false);
            return Operators.binary(operator, first, decided ? first : right.in(scope), scope, scope.at(start));
        };
    }

    @Override
    public Expression visitConditional(ConditionalContext rule) {
        List<Expression> parts = rule.expression().stream().map(this::compile).toList();
        return scope ->
                parts.get(Operators.holds(parts.get(0).in(scope)) ? 1 : 2).in(scope);
    }

    @Override
    public Expression visitCall(CallContext rule) {
        String name = rule.name().stream().map(NameContext::getText).collect(Collectors.joining("."));
        List<Expression> arguments = items(rule.items());
        boolean spreads = rule.ELLIPSIS() != null;
        int start = start(rule);
        return scope -> Functions.call(name, arguments, spreads, scope, scope.at(start));
    }

    @Override
    public Expression visitList(ListContext rule) {
        List<Expression> items = items(rule.items());
        return scope -> Items.of(items.stream().map(item -> item.in(scope)).toList());
    }

    @Override
    public Expression visitObject(ObjectContext rule) {
        List<Expression> keys = new ArrayList<>();
        List<Expression> values = new ArrayList<>();
        for (FieldContext field : rule.field()) {
            ExpressionContext key = field.expression(0);
            boolean bare = key.getStart() == key.getStop() && key.getStart().getType() != HclLexer.NUMBER;
            keys.add(bare ? word(Primitive.STRING, key.getStart()) : compile(key));
            values.add(compile(field.expression(1)));
        }
        int start = start(rule);
        return scope -> {
            List<Field> fields = new ArrayList<>();
            for (int index = 0; index < keys.size(); index++) {
                Text key = Operators.text(keys.get(index).in(scope));
                fields.add(
                        key.known()
                                ? new Field(key, values.get(index).in(scope))
                                : Fields.more(new Unknown(Unknown.NAMELESS, scope.at(start))));
            }
            return Fields.of(fields);
        };
    }

    @Override
    public Expression visitListLoop(ListLoopContext rule) {
        Function<Scope, Stream<Scope>> turns = turns(rule.loop(), rule.filter());
        Expression item = compile(rule.expression());
        return scope -> Items.of(turns.apply(scope).map(item::in).toList());
    }

    @Override
    public Expression visitObjectLoop(ObjectLoopContext rule) {
        Function<Scope, Stream<Scope>> turns = turns(rule.loop(), rule.filter());
        Expression key = compile(rule.expression(0));
        Expression value = compile(rule.expression(1));
        boolean groups = rule.ELLIPSIS() != null;
        return scope -> {
            Map<String, List<Field>> byKey = new HashMap<>();
            turns.apply(scope).forEach(turn -> {
                Value name = key.in(turn);
                byKey.computeIfAbsent(Operators.string(name), unused -> new ArrayList<>())
                        .add(new Field(Operators.text(name), value.in(turn)));
            });
            List<Field> fields = new ArrayList<>();
            for (List<Field> group : byKey.values()) {
                DoubtException.unless(groups || group.size() == 1);
                Field first = group.get(0);
                fields.add(
                        groups
                                ? new Field(
                                        first.key(),
                                        Items.of(
                                                group.stream().map(Field::value).toList()))
                                : first);
            }
            return Fields.of(fields);
        };
    }

    private Function<Scope, Stream<Scope>> turns(LoopContext head, @Nullable FilterContext filter) {
        Loop loop = loop(head);
        Expression condition = filter == null ? null : compile(filter.expression());
        return scope ->
                loop.turns(scope).stream().filter(turn -> condition == null || Operators.holds(condition.in(turn)));
    }

    Loop loop(LoopContext head) {
        List<NameContext> names = head.name();
        return new Loop(
                names.size() > 1 ? names.get(0).getText() : "",
                names.get(names.size() - 1).getText(),
                compile(head.expression()),
                start(head));
    }

    private List<Expression> items(@Nullable ItemsContext items) {
        return items == null
                ? List.of()
                : items.expression().stream().map(this::compile).toList();
    }

    private static Expression word(Primitive type, Token token) {
        int start = token.getStartIndex();
        int end = token.getStopIndex() + 1;
        return scope -> new Scalar(type, Text.of(scope.source()).subSequence(start, end));
    }

    String written(ParserRuleContext rule) {
        return source.text().substring(start(rule), rule.getStop().getStopIndex() + 1);
    }

    static int start(ParserRuleContext rule) {
        return rule.getStart().getStartIndex();
    }
}
