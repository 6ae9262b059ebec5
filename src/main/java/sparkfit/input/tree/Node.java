package sparkfit.input.tree;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.text.FreeText;
import sparkfit.input.text.Text;
import sparkfit.spark.Secrets;

/**
 * A value in a YAML or JSON document. Scalars stay text, so {@code 3.10} and {@code 010} are what was typed.
 *
 * @param name the key that it stands under, for messages
 * @param origin the line of that key
 * @param place null for a node that was not read from text
 */
public record Node(
        Kind kind,
        String name,
        Origin origin,
        String text,
        List<Node> items,
        Map<String, Node> fields,
        @Nullable YamlSpan place) {
    private static final int MAX_MESSAGE = 600;

    /** What a node holds. */
    public enum Kind {
        NOTHING,
        SCALAR,
        LIST,
        MAPPING
    }

    public static Node scalar(String name, Origin origin, String text) {
        return new Node(Kind.SCALAR, name, origin, text, List.of(), Map.of(), null);
    }

    public static Node nothing(String name, Origin origin) {
        return new Node(Kind.NOTHING, name, origin, "", List.of(), Map.of(), null);
    }

    public static Node list(String name, Origin origin, List<Node> items) {
        return new Node(Kind.LIST, name, origin, "", items, Map.of(), null);
    }

    public static Node mapping(String name, Origin origin, Map<String, Node> fields) {
        return new Node(Kind.MAPPING, name, origin, "", List.of(), fields, null);
    }

    /** The items of a list, or the values of a mapping. */
    public Stream<Node> children() {
        return Stream.concat(items.stream(), fields.values().stream());
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    /** The text of a single value. */
    public String asText() {
        if (kind != Kind.SCALAR) {
            throw problem(kind == Kind.NOTHING ? "has no value" : "must be a single value");
        }
        return text.strip();
    }

    /** The items of a list; a single value is a list of one. */
    public List<Node> asList() {
        return kind == Kind.LIST || kind == Kind.NOTHING ? items : List.of(this);
    }

    public Map<String, Node> asMapping() {
        if (kind != Kind.MAPPING && kind != Kind.NOTHING) {
            throw problem("must hold key: value pairs"
                    + (text.contains(":\u00a0") ? "; a no-break space (U+00A0) follows a colon" : ""));
        }
        return fields;
    }

    /** A problem whose cause starts with this node's name. */
    public ProblemException problem(String complaint) {
        String typed = text.strip();
        // A likely misspelling is shown. Any other word could be a secret.
        boolean slip = complaint.contains("; did you mean ") && Secrets.isName(typed);
        String safe = slip || !complaint.startsWith("is " + typed)
                ? complaint
                : "is " + FreeText.shown(typed) + complaint.substring("is ".length() + typed.length());
        return new ProblemException(
                origin, StringUtils.abbreviateMiddle(shown(name) + " " + safe, " ... ", MAX_MESSAGE));
    }

    /** A mistyped pair such as password=x arrives as one key, so a message shows only its start. */
    public static String shown(String key) {
        return key.replaceFirst("(?s)([=:]).*", "$1...");
    }

    /** A single value with the place of each character. A list or mapping stands for a value that is not known. */
    public Text traced() {
        YamlSpan at = Objects.requireNonNull(place);
        return switch (kind) {
            case NOTHING -> Text.EMPTY;
            case SCALAR -> at.characters(text);
            case LIST, MAPPING -> at.written().unknown();
        };
    }

    /** The node as it stands, with any quotes. */
    public Text written() {
        return Objects.requireNonNull(place).written();
    }

    /** The line on which it ends. */
    public Origin end() {
        return place == null ? origin : place.yaml().origin(Math.max(place.start(), place.end() - 1));
    }

    public Node under(String key, Origin at) {
        return new Node(kind, key, at, text, items, fields, place);
    }

    Node at(YamlSpan where) {
        return new Node(kind, name, origin, text, items, fields, where);
    }
}
