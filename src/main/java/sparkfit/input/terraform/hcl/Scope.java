package sparkfit.input.terraform.hcl;

import java.util.HashMap;
import java.util.Map;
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
    public Scope with(String name, Value value) {
        Map<String, Value> more = new HashMap<>(names);
        more.put(name, value);
        budget.spend(more.size());
        return new Scope(source, more, surroundings, budget);
    }

    /** The attribute's value, which is unknown where Terraform would stop with an error. */
    public Value evaluate(Block.Attribute attribute) {
        try {
            return attribute.expression().in(this);
        } catch (InvalidException invalid) {
            return new Unknown(Unknown.NAMELESS, at(attribute.start()));
        }
    }

    public SourceChar at(int offset) {
        return Text.of(source).letter(offset);
    }
}
