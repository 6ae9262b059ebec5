package sparkfit.input.terraform.hcl;

import java.util.HashMap;
import java.util.Map;
import sparkfit.facts.ProblemException;
import sparkfit.input.terraform.hcl.Value.Fields;
import sparkfit.input.terraform.hcl.Value.Unknown;
import sparkfit.input.text.Source;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;

/**
 * Where an expression is evaluated.
 *
 * @param source the text that the expression was parsed from
 * @param names those of loops and templates, and {@code each} and {@code count}
 */
public record Scope(Source source, Map<String, Value> names, Surroundings surroundings, Budget budget) {
    private static final long STEPS_TO_PARSE_A_CHARACTER = 2;

    public Scope with(String name, Value value) {
        Map<String, Value> more = new HashMap<>(names);
        more.put(name, value);
        budget.spend(more.size());
        return new Scope(source, more, surroundings, budget);
    }

    /** The attribute's value, which is unknown where Terraform would stop with an error. */
    public Value evaluate(Block.Attribute attribute) {
        try {
            return budget.evaluate(attribute.expression(), this, attribute.start());
        } catch (InvalidException invalid) {
            return new Unknown(Unknown.NAMELESS, at(attribute.start()));
        }
    }

    /** A template file, filled with the values of a map. It is unknown if it cannot be parsed. */
    public Value render(Source template, Value values) {
        Map<String, Value> given = new HashMap<>();
        if (values instanceof Fields map) {
            map.fields().forEach((name, field) -> given.put(name, field.value()));
        }
        budget.spend(STEPS_TO_PARSE_A_CHARACTER * template.text().length());
        Expression body;
        try {
            body = Syntax.template(template);
        } catch (ProblemException broken) {
            return new Unknown("templatefile", at(0));
        }
        return new Scope(template, given, surroundings, budget).evaluate(new Block.Attribute(0, body));
    }

    public SourceChar at(int offset) {
        return Text.of(source).character(offset);
    }
}
