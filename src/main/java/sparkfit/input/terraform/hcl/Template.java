package sparkfit.input.terraform.hcl;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;
import sparkfit.input.terraform.grammar.HclLexer;
import sparkfit.input.terraform.grammar.HclParser.InterpolationContext;
import sparkfit.input.terraform.grammar.HclParser.PartContext;
import sparkfit.input.terraform.grammar.HclParser.TemplateContext;
import sparkfit.input.terraform.grammar.HclParser.TemplateIfContext;
import sparkfit.input.terraform.grammar.HclParser.TemplateLoopContext;
import sparkfit.input.terraform.grammar.HclParser.TextContext;
import sparkfit.input.terraform.hcl.Value.Primitive;
import sparkfit.input.terraform.hcl.Value.Scalar;
import sparkfit.input.terraform.hcl.Value.Unknown;
import sparkfit.input.text.Text;
import sparkfit.input.text.TextBuilder;

/** Compiles a quoted string, a heredoc or a template file. */
final class Template {
    /** Text between the markers, which {@code ~} and an indented heredoc trim once the whole template is seen. */
    private static final class Literal implements Expression {
        private final boolean escaped;
        private int start;
        private String chars;

        Literal(int start, String written, int token) {
            this.start = start;
            escaped = token != HclLexer.TEXT;
            chars = token == HclLexer.ESCAPE ? unescape(written) : escaped ? written.substring(1) : written;
        }

        int indent() {
            return chars.length() - chars.stripLeading().length();
        }

        void drop(int count) {
            start += escaped ? 0 : count;
            chars = chars.substring(count);
        }

        @Override
        public Value in(Scope scope) {
            return escaped
                    ? Scalar.computed(Primitive.STRING, chars, scope.at(start))
                    : Scalar.of(Text.of(scope.source()).subSequence(start, start + chars.length()));
        }

        private static String unescape(String escape) {
            if (escape.length() == 2) {
                return escape.translateEscapes();
            }
            int codePoint = Integer.parseUnsignedInt(escape.substring(2), 16);
            return Character.isValidCodePoint(codePoint) ? Character.toString(codePoint) : "\uFFFD";
        }
    }

    private final Compiler compiler;
    private final boolean quoted;
    /** The literals in order, with a null for each marker between them. */
    private final List<@Nullable Literal> pieces = new ArrayList<>();

    private boolean stripsNext;

    private Template(Compiler compiler, boolean quoted) {
        this.compiler = compiler;
        this.quoted = quoted;
    }

    static Expression of(TemplateContext rule, Compiler compiler) {
        return new Template(compiler, false).whole(rule);
    }

    static Expression quoted(TemplateContext rule, Compiler compiler) {
        return new Template(compiler, true).whole(rule);
    }

    /** A heredoc whose lines lose the indent that they share. */
    static Expression indented(TemplateContext rule, Compiler compiler) {
        Template template = new Template(compiler, false);
        Expression whole = template.whole(rule);
        List<Literal> lineStarts = new ArrayList<>();
        boolean startsLine = true;
        for (Literal piece : template.pieces) {
            if (startsLine && piece == null) {
                return whole;
            }
            boolean endsLine = piece != null && piece.chars.endsWith("\n");
            if (startsLine && piece != null && !(endsLine && piece.chars.isBlank())) {
                lineStarts.add(piece);
            }
            startsLine = endsLine;
        }
        int shared = lineStarts.stream().mapToInt(Literal::indent).min().orElse(0);
        lineStarts.forEach(line -> line.drop(shared));
        return whole;
    }

    /** An interpolation by itself keeps its type. */
    private Expression whole(TemplateContext rule) {
        return rule.part().size() == 1 && rule.part(0) instanceof InterpolationContext only
                ? compiler.compile(only.expression())
                : parts(rule);
    }

    private Expression parts(TemplateContext rule) {
        List<Expression> parts = rule.part().stream().map(this::part).toList();
        return scope -> joined(parts.stream().map(part -> part.in(scope)), scope);
    }

    private static Value joined(Stream<Value> parts, Scope scope) {
        TextBuilder text = new TextBuilder();
        parts.forEach(part -> {
            scope.budget().spend(part.size());
            text.add(Operators.text(part));
        });
        return Scalar.of(text.take());
    }

    private Expression part(PartContext part) {
        if (part instanceof TextContext) {
            return literal(part);
        }
        List<Expression> inner = new ArrayList<>();
        for (ParseTree child : part.children) {
            if (child instanceof TemplateContext body) {
                inner.add(parts(body));
            } else if (child instanceof TerminalNode marker) {
                mark(marker.getText());
            }
        }
        if (part instanceof InterpolationContext interpolation) {
            return compiler.compile(interpolation.expression());
        }
        if (part instanceof TemplateIfContext choice) {
            Expression condition = compiler.compile(choice.expression());
            inner.add(scope -> Scalar.of(Text.EMPTY));
            Expression both = scope -> joined(inner.stream().map(branch -> branch.in(scope)), scope);
            return directive(
                    part,
                    scope -> inner.get(Operators.holds(condition.in(scope)) ? 0 : 1)
                            .in(scope),
                    both);
        }
        Loop loop = compiler.loop(((TemplateLoopContext) part).loop());
        return directive(
                part,
                scope -> joined(loop.turns(scope).stream().map(inner.get(0)::in), scope),
                scope -> inner.get(0).in(loop.unknownTurn(scope)));
    }

    /**
     * Where it is unknown whether or how often some lines are there, they are there once with every character unknown.
     * The lines around them can then still be read as YAML.
     */
    private Expression directive(PartContext part, Expression whole, Expression lines) {
        int start = Compiler.start(part);
        boolean spansLines = part.getStop().getLine() > part.getStart().getLine();
        return scope -> {
            Value value = scope.budget().evaluate(whole, scope, start);
            if (!spansLines || !(value instanceof Unknown)) {
                return value;
            }
            return scope.evaluate(new Block.Attribute(start, lines)) instanceof Scalar once
                            && !once.text().toString().isBlank()
                    ? Scalar.of(once.text().unknown())
                    : value;
        };
    }

    private Literal literal(PartContext part) {
        Literal literal = new Literal(
                Compiler.start(part), compiler.written(part), part.getStart().getType());
        if (stripsNext) {
            literal.drop(literal.indent());
            stripsNext = quoted && literal.chars.isEmpty();
        }
        pieces.add(literal);
        return literal;
    }

    /** Outside quotes, {@code ~} strips white space from one line only. */
    private void mark(String marker) {
        boolean strips = marker.endsWith("{~");
        for (int at = pieces.size() - 1; strips && at >= 0; at--) {
            Literal before = pieces.get(at);
            if (before != null) {
                before.chars = before.chars.stripTrailing();
            }
            strips = quoted && before != null && before.chars.isEmpty();
        }
        stripsNext = marker.equals("~}");
        pieces.add(null);
    }
}
