package sparkfit.input.tree;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds values in other tools' files, whose keys come as {@code numWorkers}, {@code NumWorkers} or {@code num_workers}. */
public final class Lookup {
    private Lookup() {}

    public static Optional<Node> at(Node from, String... path) {
        Node node = from;
        for (int step = 0; step < path.length && node != null; step++) {
            node = child(node, path[step]);
        }
        return Optional.ofNullable(node).filter(found -> !found.is(Node.Kind.NOTHING));
    }

    public static Node require(Node from, String key) {
        return at(from, key).orElseThrow(() -> from.problem("needs " + key));
    }

    /** The value, or the empty text. */
    public static String text(Node from, String... path) {
        return at(from, path)
                .filter(node -> node.is(Node.Kind.SCALAR))
                .map(Node::asText)
                .orElse("");
    }

    /** A number of nodes; 0 where it is absent. */
    public static long count(Node from, String... path) {
        return at(from, path)
                .map(node -> Scalars.whole(node, 0, Integer.MAX_VALUE))
                .orElse(0L);
    }

    public static List<Node> list(Node from, String... path) {
        return at(from, path).map(Node::asList).orElse(List.of());
    }

    public static Map<String, Node> mapping(Node from, String... path) {
        return at(from, path).map(Node::asMapping).orElse(Map.of());
    }

    private static @Nullable Node child(Node parent, String key) {
        Node exact = parent.fields().get(key);
        if (exact != null) {
            return exact;
        }
        for (Map.Entry<String, Node> field : parent.fields().entrySet()) {
            String name = field.getKey();
            if (name.length() >= key.length() && name.replace("_", "").equalsIgnoreCase(key)) {
                return field.getValue();
            }
        }
        return null;
    }
}
