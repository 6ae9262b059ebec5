package sparkfit.input.terraform.hcl;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import sparkfit.facts.ProblemException;
import sparkfit.input.terraform.hcl.Value.Field;
import sparkfit.input.terraform.hcl.Value.Fields;
import sparkfit.input.terraform.hcl.Value.Items;
import sparkfit.input.terraform.hcl.Value.Null;
import sparkfit.input.terraform.hcl.Value.Primitive;
import sparkfit.input.terraform.hcl.Value.Scalar;
import sparkfit.input.terraform.hcl.Value.Unknown;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;
import sparkfit.input.text.TextBuilder;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.YamlSource;
import sparkfit.input.tree.YamlTree;

/** Values as JSON text and back, each character with its place. */
public final class Json {
    private final TextBuilder text = new TextBuilder();
    private final SourceChar at;

    private Json(SourceChar at) {
        this.at = at;
    }

    static Text encode(Value value, SourceChar at) {
        Json json = new Json(at);
        json.write(value);
        return json.text.take();
    }

    /** The value that a string of JSON or YAML holds. It is unknown if the string cannot be parsed. */
    public static Value decode(Value string) {
        if (!(string instanceof Scalar scalar)) {
            return string;
        }
        if (scalar.text().isEmpty()) {
            return Null.VALUE;
        }
        Unknown unknown = new Unknown(Unknown.NAMELESS, scalar.text().first());
        try {
            YamlSource page = YamlSource.lenient(scalar.text());
            List<Node> documents = YamlTree.foreign(page);
            return documents.size() == 1 ? read(documents.get(0), page, documents.get(0)) : unknown;
        } catch (ProblemException | DoubtException broken) {
            return unknown;
        }
    }

    private static Value read(Node node, YamlSource page, Node document) {
        if (node.is(Node.Kind.NOTHING)) {
            return page.templating().inclusionIn(node).<Value>map(Json::unknown).orElse(Null.VALUE);
        }
        if (page.templating().conditional(node, document)) {
            return unknown(node.written());
        }
        if (!node.written().isEmpty() && node.written().characters().noneMatch(SourceChar::known)) {
            return unknown(node.written());
        }
        if (node.is(Node.Kind.SCALAR)) {
            return scalar(node);
        }
        Optional<Unknown> added = page.templating().inclusionIn(node).map(Json::unknown);
        if (node.is(Node.Kind.LIST)) {
            return added.isPresent()
                    ? added.get()
                    : Items.of(node.items().stream()
                            .map(item -> read(item, page, document))
                            .toList());
        }
        List<Field> fields = new ArrayList<>();
        node.fields().forEach((name, field) -> {
            int start = Objects.requireNonNull(field.place()).key();
            Text key = page.text().subSequence(start, Math.min(page.text().length(), start + name.length() + 1));
            fields.add(
                    key.known()
                            ? new Field(name, key.first(), read(field, page, document))
                            : Fields.more(unknown(key)));
        });
        added.map(Fields::more).ifPresent(fields::add);
        return Fields.of(fields);
    }

    private static Value scalar(Node node) {
        Text text = node.traced();
        if (!text.isEmpty() && text.characters().noneMatch(SourceChar::known)) {
            return unknown(text);
        }
        if (!node.written().toString().contentEquals(text)) {
            return Scalar.of(text);
        }
        if (Numbers.isNumber(text.toString())) {
            return Numbers.read(text);
        }
        return new Scalar(text.toString().matches("true|false") ? Primitive.BOOL : Primitive.STRING, text);
    }

    private static Unknown unknown(Text text) {
        boolean named = text.characters().noneMatch(SourceChar::known)
                && text.toString().matches("\\$\\{[\\w.-]+}");
        return new Unknown(named ? text.toString().substring(2, text.length() - 1) : Unknown.NAMELESS, text.first());
    }

    private void write(Value value) {
        if (value instanceof Items list) {
            sequence("[", list.items(), this::write, "]");
        } else if (value instanceof Fields map) {
            sequence("{", map.fields().values(), this::write, "}");
        } else if (value instanceof Null) {
            put("null", at);
        } else if (value instanceof Scalar scalar && scalar.type() != Primitive.STRING) {
            text.add(scalar.text());
        } else {
            quote(Operators.text(value));
        }
    }

    private void write(Field field) {
        quote(field.key());
        put(":", at);
        write(field.value());
    }

    private <T> void sequence(String open, Collection<T> members, Consumer<T> writer, String close) {
        put(open, at);
        String separator = "";
        for (T member : members) {
            put(separator, at);
            writer.accept(member);
            separator = ",";
        }
        put(close, at);
    }

    private void quote(Text string) {
        put("\"", string.isEmpty() ? at : string.first());
        string.characters().forEach(character -> {
            char[] escaped = JsonStringEncoder.getInstance().quoteAsString(String.valueOf(character.value()));
            if (escaped.length == 1) {
                text.add(character);
            } else {
                put(new String(escaped), character);
            }
        });
        put("\"", at);
    }

    private void put(String chars, SourceChar place) {
        text.add(Text.standingFor(place, chars, SourceChar.Kind.COMPUTED));
    }
}
