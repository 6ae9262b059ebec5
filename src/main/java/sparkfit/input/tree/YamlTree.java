package sparkfit.input.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.events.StreamEndEvent;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.text.Source;
import sparkfit.spark.Key;

/** Reads YAML into {@link Node}s that know their lines, with anchors and merge keys resolved. */
public final class YamlTree {
    private record Anchored(Node node, TreeLimits.Extent extent) {}

    private static final Pattern SIZING = Pattern.compile(
            "(?i)core|cpu|gpu|memory|instance|executor|worker|node|count|capacity|replicas|toleration|affinity|master"
                    + "|spark_?version|releaselabel|javaoptions|^(kind|type|mode|enabled|classification)$");

    /** An argument, or the name in a pair of name and value. */
    private static final Pattern SIZING_TEXT =
            Pattern.compile("(?i)(executor|driver).?(memory|cores)|executors|spark\\.");

    private final YamlEvents events;
    private final YamlSource yaml;
    private final boolean foreign;

    /** The parser counts code points. These are the ones that take two characters. */
    private final int[] wide;

    private final Map<String, Anchored> anchors = new HashMap<>();
    private final TreeLimits limits = new TreeLimits(TreeLimits.MAX_VALUES);
    private int reached;

    private YamlTree(YamlSource yaml, String file, boolean foreign) {
        events = new YamlEvents(yaml.parsed(), file);
        this.yaml = yaml;
        this.foreign = foreign;
        String text = yaml.parsed();
        wide = new int[text.length() - text.codePointCount(0, text.length())];
        for (int at = 0, found = 0; found < wide.length; at++) {
            if (Character.isSupplementaryCodePoint(text.codePointAt(at))) {
                wide[found] = at - found;
                found++;
            }
        }
    }

    /** The file's documents, without the empty ones. */
    public static List<Node> documents(String text, String file) {
        return new YamlTree(YamlSource.exact(Source.of(file, text)), file, false).documents();
    }

    /** The documents of another tool's file, where a key may be repeated unless that leaves a size in doubt. */
    public static List<Node> foreign(YamlSource yaml) {
        return new YamlTree(yaml, yaml.origin(0).file(), true).documents();
    }

    private List<Node> documents() {
        List<Node> documents = new ArrayList<>();
        for (Event event = events.next(); !(event instanceof StreamEndEvent); event = events.next()) {
            if (event instanceof NodeEvent root) {
                Node document = item(root, "the document", 0);
                if (!document.is(Node.Kind.NOTHING)) {
                    documents.add(document);
                }
            }
        }
        return documents;
    }

    private Node item(NodeEvent event, String name, int depth) {
        int start = start(event);
        return node(event, name, yaml.origin(start), start, depth);
    }

    private Node node(NodeEvent event, String name, Origin origin, int key, int depth) {
        if (event instanceof AliasEvent alias) {
            return alias(alias, depth).under(name, origin);
        }
        TreeLimits.Extent before = limits.extent();
        limits.enter(depth, origin);
        Node node = content(event, name, origin, depth);
        int start = start(event);
        boolean flow = event instanceof CollectionStartEvent collection && collection.isFlow();
        boolean computed = event instanceof ScalarEvent scalar && YamlEvents.hasLocalTag(scalar);
        Node placed = node.at(new YamlSpan(yaml, key, start, Math.max(start, reached), flow, computed));
        if (event.getAnchor() != null) {
            anchors.put(event.getAnchor(), new Anchored(placed, limits.extent().minus(before)));
        }
        return placed;
    }

    private Node content(NodeEvent event, String name, Origin origin, int depth) {
        if (event instanceof ScalarEvent scalar) {
            reached = end(scalar);
            limits.count(scalar.getValue());
            return YamlEvents.isNull(scalar)
                    ? Node.nothing(name, origin)
                    : Node.scalar(name, origin, scalar.getValue());
        }
        return event instanceof MappingStartEvent mapping
                ? Node.mapping(name, origin, fields(mapping, depth))
                : Node.list(name, origin, items((CollectionStartEvent) event, name, depth));
    }

    private Node alias(AliasEvent alias, int depth) {
        Origin here = yaml.origin(start(alias));
        Anchored anchored = anchors.get(alias.getAnchor());
        if (anchored == null) {
            throw new ProblemException(here, "an alias refers to no anchor above it; quote a value that starts with *");
        }
        Objects.requireNonNull(anchored.node().place()).share();
        reached = end(alias);
        limits.repeat(anchored.node(), anchored.extent(), depth, here);
        return anchored.node();
    }

    /** The next child, or null at the end. A block's end event comes after any comments, so its place is not used. */
    private @Nullable NodeEvent nextIn(CollectionStartEvent collection) {
        Event event = events.next();
        if (event instanceof NodeEvent node) {
            return node;
        }
        if (collection.isFlow()) {
            reached = end(event);
        }
        return null;
    }

    private List<Node> items(CollectionStartEvent list, String name, int depth) {
        List<Node> items = new ArrayList<>();
        for (NodeEvent event = nextIn(list); event != null; event = nextIn(list)) {
            items.add(item(event, name, depth + 1));
        }
        return items;
    }

    private Map<String, Node> fields(MappingStartEvent mapping, int depth) {
        Map<String, Node> fields = new LinkedHashMap<>();
        for (NodeEvent event = nextIn(mapping); event != null; event = nextIn(mapping)) {
            if (!(event instanceof ScalarEvent scalar)) {
                throw events.refuse(event, "a key must be plain text; is this a template?");
            }
            String key = scalar.getValue();
            limits.count(key);
            int start = start(scalar);
            Origin origin = yaml.origin(start);
            Node value = node((NodeEvent) events.next(), key, origin, start, depth + 1);
            Node earlier = fields.put(key, value);
            if (earlier != null && yaml.templating().choosesBetween(earlier, value)) {
                fields.put(key, yaml.templating().either(earlier, value));
            } else if (earlier != null && !(foreign && harmlessRepeat(earlier, value))) {
                throw new ProblemException(
                        origin,
                        Node.shown(key) + " is repeated; it is also on line "
                                + earlier.origin().line());
            }
        }
        Node merged = fields.remove("<<");
        if (merged != null) {
            merged.asList().forEach(source -> source.asMapping().forEach(fields::putIfAbsent));
        }
        return fields;
    }

    /**
     * Whether a repeated key can be let through. Tools differ on which value counts, which matters only for sizing.
     */
    private static boolean harmlessRepeat(Node earlier, Node later) {
        return (later.is(Node.Kind.SCALAR) && later.text().equals(earlier.text()))
                || !(maySize(earlier) || maySize(later));
    }

    private static boolean maySize(Node node) {
        return Key.named(node.name()) != null
                || SIZING.matcher(node.name()).find()
                || (!node.name().startsWith("spark.")
                        && SIZING_TEXT.matcher(node.text()).find())
                || node.children().anyMatch(YamlTree::maySize);
    }

    private int start(Event event) {
        return offset(event.getStartMark().getIndex());
    }

    private int end(Event event) {
        return offset(event.getEndMark().getIndex());
    }

    private int offset(int codePoint) {
        int found = Arrays.binarySearch(wide, codePoint);
        return codePoint + (found >= 0 ? found : -found - 1);
    }
}
