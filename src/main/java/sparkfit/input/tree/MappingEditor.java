package sparkfit.input.tree;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import sparkfit.input.text.EditSite;
import sparkfit.input.text.NotEditableException;
import sparkfit.input.text.Overwrite;
import sparkfit.input.text.Patch;
import sparkfit.input.text.Source;
import sparkfit.spark.Key;
import sparkfit.spark.Size;

/** Edits one mapping of a YAML or JSON file in the style that it is written in. */
public record MappingEditor(Node node) {
    private static final Pattern NOT_A_STRING =
            Pattern.compile("(?i)[+-]?[0-9.]+(e[+-]?[0-9]+)?|true|false|yes|no|on|off|null|~");

    /** How a value must be written. */
    public enum Type {
        /** A number or a flag is written bare. */
        NATURAL,
        /** A number or a flag is quoted, since the reader takes only strings. */
        STRING
    }

    /** How one of the mapping's values is replaced or removed. */
    public EditSite editSite(Node field, Type type) {
        return new EditSite(value -> replace(field, value, type), () -> remove(field));
    }

    /** Adds a value at a path of keys, with whichever mappings on the way are missing. The empty value is null. */
    public Patch add(List<String> path, String value, Type type) {
        Optional<Node> inner = path.size() > 1
                ? Lookup.at(node, path.get(0)).filter(each -> each.is(Node.Kind.MAPPING))
                : Optional.empty();
        if (inner.isPresent()) {
            return new MappingEditor(inner.get()).add(path.subList(1, path.size()), value, type);
        }
        YamlSpan place = place(node);
        Source source = place.yaml().wholeFile();
        Optional<Node> blank = own().stream()
                .filter(field -> field.is(Node.Kind.NOTHING) && field.name().equalsIgnoreCase(path.get(0)))
                .findFirst();
        if (blank.isPresent()) {
            YamlSpan old = place(blank.get());
            return source.patch(old.key(), old.end(), entry(path, value, type, indentOf(blank.get())));
        }
        List<Node> own = own();
        if (own.isEmpty()) {
            if (!place.flow()) {
                throw new NotEditableException(YamlSpan.SHARED);
            }
            return source.patch(place.end() - 1, place.end() - 1, entry(path, value, type, ""));
        }
        Node last = own.stream()
                .filter(field -> !place.flow() && path.size() == 1 && field.is(Node.Kind.SCALAR) && oneLine(field))
                .reduce((earlier, later) ->
                        resembles(later, path.get(0)) || !resembles(earlier, path.get(0)) ? later : earlier)
                .orElse(own.get(own.size() - 1));
        String indent = indentOf(last);
        String entry = entry(path, value, type, indent);
        int end = place(last).end();
        if (place.flow()) {
            return source.patch(end, end, (lead(last).isBlank() ? "," + source.lineBreak() + indent : ", ") + entry);
        }
        int at = source.lineEnd(backOverBlanks(source.text(), end));
        return source.patch(at, at, source.lineBreak() + indent + entry);
    }

    private Patch replace(Node field, String value, Type type) {
        YamlSpan place = place(field);
        if (field.is(Node.Kind.SCALAR)
                && !field.text().isEmpty()
                && (place.quoted()
                        || scalar(value, type).equals(value)
                        || !field.traced().verbatim())) {
            return Overwrite.of(field.traced(), value);
        }
        Source source = place.yaml().wholeFile();
        int start = field.is(Node.Kind.SCALAR) && !field.text().isEmpty()
                ? field.traced().first().offset()
                : place.start();
        return source.patch(start, place.end(), (start == place.end() ? " " : "") + scalar(value, type));
    }

    private Patch remove(Node field) {
        YamlSpan place = place(field);
        Source source = place.yaml().wholeFile();
        List<Node> own = own();
        int index = own.indexOf(field);
        if (index < 0) {
            throw new NotEditableException(YamlSpan.SHARED);
        }
        if (place(node).flow() || !lead(field).isBlank()) {
            return index + 1 < own.size()
                    ? source.patch(place.key(), place(own.get(index + 1)).key(), "")
                    : source.patch(index > 0 ? place(own.get(index - 1)).end() : place.key(), place.end(), "");
        }
        return source.patch(
                source.lineStart(place.key()), source.nextLine(backOverBlanks(source.text(), place.end())), "");
    }

    private String entry(List<String> path, String value, Type type, String indent) {
        String key = keyQuote() + path.get(0) + keyQuote();
        if (path.size() == 1) {
            return key + ": " + (value.isEmpty() ? "null" : scalar(value, type));
        }
        String inner = entry(path.subList(1, path.size()), value, type, indent + "  ");
        return key
                + (place(node).flow()
                        ? ": {" + inner + "}"
                        : ":" + place(node).yaml().wholeFile().lineBreak() + indent + "  " + inner);
    }

    private String scalar(String value, Type type) {
        boolean string = !NOT_A_STRING.matcher(value).matches();
        boolean quotesStrings = json()
                || own().stream()
                        .filter(field -> field.is(Node.Kind.SCALAR)
                                && Size.parseTyped(field.text()).isPresent())
                        .anyMatch(field -> place(field).quoted());
        boolean bare = string
                ? value.matches("\\w[\\w./+-]*") && !quotesStrings
                : type == Type.NATURAL && !value.matches("(?i)null|~");
        return bare ? value : '"' + new String(JsonStringEncoder.getInstance().quoteAsString(value)) + '"';
    }

    private String keyQuote() {
        List<Node> own = own();
        char first = own.isEmpty()
                ? ' '
                : place(node).yaml().parsed().charAt(place(own.get(0)).key());
        return json() ? "\"" : first == '"' || first == '\'' ? String.valueOf(first) : "";
    }

    private boolean json() {
        return Outline.isJson(place(node).yaml().parsed());
    }

    /** The entries that are written here, and not brought in by an alias or a merge key. */
    private List<Node> own() {
        YamlSpan whole = place(node);
        return node.fields().values().stream()
                .filter(field -> place(field).key() >= whole.start()
                        && place(field).key() < whole.end()
                        && place(field).start() >= place(field).key())
                .sorted(Comparator.comparingInt(field -> place(field).key()))
                .toList();
    }

    /** Whether a new key belongs beside this one: it is about sizing too. */
    private static boolean resembles(Node field, String key) {
        return key.startsWith("spark.")
                ? Key.named(field.name()) != null
                : field.name().matches("(?i).*(core|memory|instances|executors).*");
    }

    private static boolean oneLine(Node field) {
        YamlSpan place = place(field);
        return place.yaml().wholeFile().lineEnd(place.key()) >= place.end();
    }

    /** What stands before the field's key on its line. */
    private static String lead(Node field) {
        Source source = place(field).yaml().wholeFile();
        return source.text()
                .substring(source.lineStart(place(field).key()), place(field).key());
    }

    private static String indentOf(Node field) {
        return lead(field).replaceAll("\\S", " ");
    }

    private static int backOverBlanks(String text, int end) {
        int at = end;
        while (at > 0 && Character.isWhitespace(text.charAt(at - 1))) {
            at--;
        }
        return at;
    }

    private static YamlSpan place(Node node) {
        YamlSpan place = node.place();
        if (place == null) {
            throw new NotEditableException("the file has no place for it");
        }
        return place;
    }
}
