package sparkfit.input.tree;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.text.Source;

/** Reads YAML into {@link Node}s that know their lines, with anchors and merge keys resolved. */
public final class YamlTree {
    private record Anchored(Node node, TreeLimits.Extent extent) {}

    private final AnchorParser parser;
    private final Page page;
    private final boolean foreign;

    /** The parser counts code points. These are the ones that take two characters. */
    private final int[] wide;

    private final Map<String, Anchored> anchors = new HashMap<>();
    private final TreeLimits limits = new TreeLimits(TreeLimits.MAX_VALUES);
    private int reached;

    private YamlTree(AnchorParser parser, Page page, boolean foreign) {
        this.parser = parser;
        this.page = page;
        this.foreign = foreign;
        String text = page.parsed();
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
        return documents(Page.exact(Source.of(file, text)), file, false);
    }

    /** The documents of another tool's file, where a key may be repeated with the same value. */
    public static List<Node> foreign(Page page) {
        return documents(page, page.origin(0).file(), true);
    }

    private static List<Node> documents(Page page, String file, boolean foreign) {
        String text = page.parsed();

        try (AnchorParser parser = AnchorParser.over(text, file)) {
            YamlTree tree = new YamlTree(parser, page, foreign);
            List<Node> documents = new ArrayList<>();
            while (parser.nextToken() != null) {
                Node document = tree.node("the document", tree.here(), tree.start(), 0);
                if (!document.is(Node.Kind.NOTHING)) {
                    documents.add(document);
                }
            }
            return documents;
        } catch (JsonProcessingException broken) {
            throw YamlProblems.describe(broken, text, file);
        } catch (IOException failure) {
            throw ProblemException.of(file, failure);
        }
    }

    private Node node(String name, Origin origin, int key, int depth) throws IOException {

        if (parser.isCurrentAlias()) {
            return alias(parser.getText(), depth).under(name, origin);
        }
        String anchor = parser.anchor();
        TreeLimits.Extent before = limits.extent();
        limits.enter(depth, origin);
        int start = start();
        boolean flow = parser.flow();
        boolean computed = parser.localTag();
        Node node =
                switch (parser.currentToken()) {
                    case START_OBJECT -> Node.mapping(name, origin, fields(depth));
                    case START_ARRAY -> new Node(Node.Kind.LIST, name, origin, "", items(name, depth), Map.of());
                    case VALUE_NULL -> new Node(Node.Kind.NOTHING, name, origin, "", List.of(), Map.of());
                    default -> Node.scalar(name, origin, parser.getText());
                };
        limits.count(node.text());
        // A block's own end lies beyond the comments that follow it.
        if (flow || node.is(Node.Kind.SCALAR) || node.is(Node.Kind.NOTHING)) {
            reached = end();
        }
        Node placed = node.at(new Place(page, key, start, Math.max(start, reached), flow, computed));
        if (anchor != null) {
            anchors.put(anchor, new Anchored(placed, limits.extent().minus(before)));
        }
        return placed;
    }

    private Node alias(String anchor, int depth) {
        Anchored anchored = anchors.get(anchor);
        if (anchored == null) {
            throw new ProblemException(
                    here(), "an alias refers to no anchor above it; quote a value that starts with *");
        }
        Objects.requireNonNull(anchored.node().place()).share();
        reached = end();
        limits.repeat(anchored.node(), anchored.extent(), depth, here());
        return anchored.node();
    }

    private List<Node> items(String name, int depth) throws IOException {
        List<Node> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(node(name, here(), start(), depth + 1));
        }
        return items;
    }

    private Map<String, Node> fields(int depth) throws IOException {
        Map<String, Node> fields = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            limits.count(key);
            Origin origin = here();
            int start = start();
            parser.nextToken();
            Node value = node(key, origin, start, depth + 1);
            Node earlier = fields.put(key, value);
            if (earlier != null
                    && !(foreign && value.is(Node.Kind.SCALAR) && value.text().equals(earlier.text()))) {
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

    private Origin here() {
        return page.origin(start());
    }

    private int start() {
        return offset(parser.start());
    }

    private int end() {
        return offset(parser.end());
    }

    private int offset(int codePoint) {
        int found = Arrays.binarySearch(wide, codePoint);
        return codePoint + (found >= 0 ? found : -found - 1);
    }
}
