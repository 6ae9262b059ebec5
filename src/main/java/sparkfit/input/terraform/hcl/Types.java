package sparkfit.input.terraform.hcl;

import java.util.List;
import java.util.stream.Stream;
import sparkfit.input.terraform.hcl.Value.Field;
import sparkfit.input.terraform.hcl.Value.Fields;
import sparkfit.input.terraform.hcl.Value.Items;
import sparkfit.input.terraform.hcl.Value.Null;
import sparkfit.input.terraform.hcl.Value.Primitive;
import sparkfit.input.terraform.hcl.Value.Scalar;
import sparkfit.input.terraform.hcl.Value.Unknown;
import sparkfit.input.text.SourceChar;

/** Evaluates a variable's {@code type}, and converts a value to it, with the defaults of {@code optional}. */
public final class Types implements Surroundings {
    @Override
    public Value named(String name, SourceChar at) {
        return call(name, List.of(), at);
    }

    /** A type is a list of its name and its arguments. */
    @Override
    public Value call(String function, List<Value> arguments, SourceChar at) {
        return Items.of(Stream.concat(Stream.of(Scalar.computed(Primitive.STRING, function, at)), arguments.stream())
                .toList());
    }

    /** {@code type} is evaluated in these surroundings. Where it is null, the value stays as it is. */
    public static Value convert(Value value, Value type, Budget budget, SourceChar at) {
        budget.spend(1);
        String name = part(type, 0).string().orElse("");
        Value inner = part(type, 1);
        if (name.equals("optional")) {
            return convert(value instanceof Null ? part(type, 2) : value, inner, budget, at);
        }
        if (value instanceof Scalar scalar) {
            return scalar(scalar, name, at);
        }
        if (value instanceof Items && (name.equals("list") || name.equals("set"))) {
            List<Value> items = value.items().stream()
                    .map(item -> convert(item, inner, budget, at))
                    .toList();
            return name.equals("set") ? Items.setOf(items, at) : Items.of(items);
        }
        if (value instanceof Fields map && name.equals("map")) {
            return Fields.of(map.fields().values().stream()
                    .map(field -> new Field(field.key(), convert(field.value(), inner, budget, at)))
                    .toList());
        }
        if (value instanceof Fields object && inner instanceof Fields attributes) {
            return Fields.of(attributes.fields().values().stream()
                    .map(attribute -> new Field(
                            object.fields()
                                    .getOrDefault(attribute.name(), attribute)
                                    .key(),
                            convert(object.get(attribute.name()), attribute.value(), budget, at)))
                    .toList());
        }
        return value;
    }

    private static Value scalar(Scalar value, String type, SourceChar at) {
        String text = value.string().orElse("");
        Value unknown = new Unknown(Unknown.NAMELESS, at);
        try {
            return switch (type) {
                case "string" -> Scalar.of(value.text());
                case "number" -> Numbers.isNumber(text) ? Numbers.read(value.text()) : unknown;
                case "bool" -> text.matches("true|false") ? new Scalar(Primitive.BOOL, value.text()) : unknown;
                // On the command line, a list or a map is given as a string.
                case "list", "set", "map", "object", "tuple" -> unknown;
                default -> value;
            };
        } catch (DoubtException tooLarge) {
            return unknown;
        }
    }

    private static Value part(Value type, int index) {
        return index < type.items().size() ? type.items().get(index) : Null.VALUE;
    }
}
