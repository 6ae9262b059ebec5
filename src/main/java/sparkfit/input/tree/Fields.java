package sparkfit.input.tree;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import sparkfit.facts.ProblemException;
import sparkfit.spark.Spelling;

/** A mapping in one of sparkfit's own formats. Its keys may be in any letter case, and none may be unknown. */
public final class Fields {
    private final Node node;
    private final Map<String, Node> fields = new HashMap<>();

    public Fields(Node node, List<String> known) {
        this.node = node;
        node.asMapping().forEach((key, value) -> {
            Node earlier = fields.put(canonical(key, value, known), value);
            if (earlier != null) {
                throw value.problem(
                        "is repeated; it is also on line " + earlier.origin().line());
            }
        });
    }

    /** The value under the key; a key with nothing after it counts as absent. */
    public Optional<Node> get(String key) {
        return Optional.ofNullable(fields.get(key)).filter(value -> !value.is(Node.Kind.NOTHING));
    }

    /** The items under the key; none where it is absent. */
    public List<Node> list(String key) {
        return get(key).map(Node::asList).orElse(List.of());
    }

    public boolean names(String key) {
        return fields.containsKey(key);
    }

    /** The value of a key that the mapping {@link #names}, even if nothing follows it. */
    public Node written(String key) {
        return Objects.requireNonNull(fields.get(key));
    }

    public Node require(String key) {
        return get(key).orElseThrow(() -> node.problem("needs " + key));
    }

    private String canonical(String key, Node value, List<String> known) {
        for (String name : known) {
            if (name.equalsIgnoreCase(key)) {
                return name;
            }
        }
        String hint = key.startsWith("spark.") ? "Spark's own keys go under job.conf" : Spelling.hint(key, known);
        String shown = Node.shown(key).replaceFirst("(?s)\\s.*", " ...");
        throw new ProblemException(value.origin(), "unknown key " + shown + " in " + node.name() + "; " + hint);
    }
}
