package sparkfit.input.tree;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.reader.StreamReader;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.text.Source;

/** Reads YAML into {@link Node}s that know their lines, with anchors and merge keys resolved. */
public final class YamlTree {
    public static final int MAX_DEPTH = 100;

    /** The values that one file's aliases may stand for, which stops a small file from growing without bound. */
    public static final int MAX_ALIASED_VALUES = 1_000_000;

    /** The parser's time grows with the square of a line's length. */
    public static final int MAX_LINE = 1_000_000;

    /** Text copied from a web page has these where YAML needs spaces, and they look the same. */
    private static final Pattern NO_BREAK_SPACE = Pattern.compile("^[ -]*\u00a0|:\u00a0");

    /** An anchored node, and the number of values in it. */
    private record Anchored(Node node, long values) {}

    private final AnchorParser parser;
    private final Page page;
    private final boolean foreign;

    /** The offset of each code point, where some take two characters; else empty. */
    private final int[] offsets;

    private final Map<String, Anchored> anchors = new HashMap<>();
    private long values;
    private long aliased;
    private int reached;

    private YamlTree(AnchorParser parser, Page page, boolean foreign) {
        this.parser = parser;
        this.page = page;
        this.foreign = foreign;
        String text = page.parsed();
        offsets = text.codePointCount(0, text.length()) == text.length()
                ? new int[0]
                : IntStream.rangeClosed(0, text.length())
                        .filter(at -> at == text.length() || !Character.isLowSurrogate(text.charAt(at)))
                        .toArray();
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
        checkLines(text, file);
        try (AnchorParser parser = AnchorParser.over(text)) {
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
            ProblemException problem = describe(broken, file);
            throw noBreakSpace(text, problem.origin()).orElse(problem);
        } catch (IOException failure) {
            throw ProblemException.of(file, failure);
        }
    }

    /** Refuses what the parser would be slow over, or would refuse without naming the line. */
    private static void checkLines(String text, String file) {
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            number++;
            if (line.length() > MAX_LINE) {
                throw new ProblemException(
                        new Origin(file, number), "the line is over the limit of " + MAX_LINE + " characters");
            }
            for (int at = 0; at < line.length(); at = line.offsetByCodePoints(at, 1)) {
                if (!StreamReader.isPrintable(line.codePointAt(at))) {
                    throw new ProblemException(
                            new Origin(file, number),
                            "not valid YAML: it holds the control character U+%04X".formatted(line.codePointAt(at)));
                }
            }
        }
    }

    private static Optional<ProblemException> noBreakSpace(String text, Origin failure) {
        List<String> lines = text.lines().limit(failure.line()).toList();
        return IntStream.range(0, lines.size())
                .filter(index -> NO_BREAK_SPACE.matcher(lines.get(index)).find())
                .mapToObj(index -> new ProblemException(
                        failure.at(index + 1),
                        "not valid YAML: a no-break space (U+00A0) stands for a space; retype it"))
                .findFirst();
    }

    private Node node(String name, Origin origin, int key, int depth) throws IOException {
        if (depth > MAX_DEPTH) {
            throw new ProblemException(here(), "values are nested more than " + MAX_DEPTH + " deep");
        }
        if (parser.isCurrentAlias()) {
            return alias(parser.getText()).under(name, origin);
        }
        String anchor = parser.anchor();
        long before = values++;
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
        // A block's own end lies beyond the comments that follow it.
        if (flow || node.is(Node.Kind.SCALAR) || node.is(Node.Kind.NOTHING)) {
            reached = end();
        }
        Node placed = node.at(new Place(page, key, start, Math.max(start, reached), flow, computed));
        if (anchor != null) {
            anchors.put(anchor, new Anchored(placed, values - before));
        }
        return placed;
    }

    private Node alias(String anchor) {
        Anchored anchored = anchors.get(anchor);
        if (anchored == null) {
            throw new ProblemException(
                    here(), "an alias refers to no anchor above it; quote a value that starts with *");
        }
        Objects.requireNonNull(anchored.node().place()).share();
        reached = end();
        values += anchored.values();
        aliased += anchored.values();
        if (aliased > MAX_ALIASED_VALUES) {
            throw new ProblemException(here(), "aliases stand for more than " + MAX_ALIASED_VALUES + " values");
        }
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
        return offsets.length == 0 ? parser.start() : offsets[parser.start()];
    }

    private int end() {
        return offsets.length == 0 ? parser.end() : offsets[parser.end()];
    }

    private static String plainCause(String problem) {
        if (problem.contains("(TAB)")) {
            return "a tab is used to indent; use spaces";
        }
        return problem.contains("tag handle") ? "an unknown tag; quote a value that starts with !" : problem;
    }

    /** The parser's own message quotes the file, which may hold a secret, so only the cause is kept. */
    private static ProblemException describe(JsonProcessingException broken, String file) {
        if (broken.getCause() instanceof MarkedYAMLException marked) {
            Mark context = marked.getContextMark();
            int line = marked.getProblemMark().getLine() + 1;
            String within = context == null || context.getLine() + 1 == line
                    ? ""
                    : " (" + marked.getContext() + " from line " + (context.getLine() + 1) + ")";
            String cause = plainCause(marked.getProblem());
            return new ProblemException(new Origin(file, line), "not valid YAML: " + cause + within);
        }
        JsonLocation location = broken.getLocation();
        String cause = broken.getOriginalMessage().startsWith("Expected a field name")
                ? "a key must be plain text; is this a template?"
                : broken.getOriginalMessage().lines().findFirst().orElse("");
        return new ProblemException(
                new Origin(file, location == null ? 0 : Math.max(1, location.getLineNr())),
                (broken instanceof StreamConstraintsException ? "over a limit: " : "not valid YAML: ") + cause);
    }
}
