package sparkfit.input.tree;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import sparkfit.input.text.Placeholders;
import sparkfit.input.text.Text;

/** The parts of a document that Helm or Jinja may leave out or repeat, and the places where it adds more. */
public final class Templating {
    static final Templating NONE = new Templating(Text.EMPTY);

    private static final Pattern OPENING =
            Pattern.compile("\\{[{%][-+]?\\s*(if|with|range|for|define|block|macro)[\\s(]");
    private static final Pattern CLOSING =
            Pattern.compile("\\{\\{-?\\s*end\\s*-?}}|\\{%[-+]?\\s*end(if|with|for|block|macro)\\b");
    private static final Pattern BRANCH = Pattern.compile("\\{[{%][-+]?\\s*(else|elif)[\\s%}-]");
    private static final Pattern SILENT =
            Pattern.compile("\\{[{%][-+]?\\s*((else|elif|set|end[a-z]*|raw|import|from)[\\s%}-]|/\\*|\\$\\w+\\s*:?=)");
    private static final Pattern COMMENT = Pattern.compile("\\{\\{-? ?/\\*[^*]*+\\*/ ?-?}}|\\{#[^#]*+#}");
    private static final Pattern LINE = Pattern.compile("(?m)^(\\h*+)(\\S.*)$");
    private static final Pattern ONLY_TAGS = Pattern.compile("(\\{\\{.*}}|\\{%.*%})\\h*");
    private static final Pattern TAG_AFTER_KEY =
            Pattern.compile("[^{]*:\\h++(\\{\\{[^{]{0,500}\\bnindent\\b[^{]{0,99}}})\\h*");
    private static final Pattern INDENT = Pattern.compile("\\bn?indent (\\d{1,4})");

    /** The text from the tag that opens a loop, or a branch of a condition, to the one that ends it. */
    private static final class Block {
        final int start;
        int end = Integer.MAX_VALUE;

        Block(int start) {
            this.start = start;
        }
    }

    /** A line that later ones may be nested under. It is bare if nothing follows its key. */
    private record Parent(int line, int indent, boolean bare) {}

    private final Text text;
    private final NavigableMap<Integer, Optional<Block>> innermostFrom = new TreeMap<>(Map.of(0, Optional.empty()));
    private final Map<Integer, Text> inclusionsByLine = new HashMap<>();
    private final Deque<Parent> parents = new ArrayDeque<>();

    private Templating(Text text) {
        this.text = text;
    }

    /** Reads the text's tags, and blanks in {@code parsed} those that stand for no single value. */
    static Templating of(Text text, char[] parsed) {
        Templating templating = new Templating(text);
        templating.findBlocks();
        String uncommented = COMMENT.matcher(text.toString()).replaceAll(comment -> {
            blank(parsed, comment.start(), comment.end());
            return new String(parsed, comment.start(), comment.group().length());
        });
        for (Matcher line = LINE.matcher(uncommented); line.find(); ) {
            templating.readLine(line, parsed);
        }
        return templating;
    }

    /** Whether the node stands under a condition or loop. One that holds the whole of {@code scope} does not count. */
    public boolean conditional(Node node, Node scope) {
        YamlSpan whole = scope.place();
        return blockAround(node)
                .filter(block -> whole == null || block.start > whole.start() || block.end < whole.end())
                .isPresent();
    }

    /** The first tag that adds entries or items to the node. */
    public Optional<Text> inclusionIn(Node node) {
        return node.is(Node.Kind.SCALAR)
                ? Optional.empty()
                : Optional.ofNullable(inclusionsByLine.get(node.origin().line()));
    }

    /** Whether a template may choose between two entries of one key, as {@code if} and {@code else} do. */
    boolean choosesBetween(Node earlier, Node later) {
        return !blockAround(earlier).equals(blockAround(later));
    }

    /** Merges the two entries that a template chooses between. Of two single values, the conditional one is kept. */
    Node either(Node earlier, Node later) {
        Node kept = blockStart(later) > blockStart(earlier) ? later : earlier;
        inclusionIn(earlier)
                .or(() -> inclusionIn(later))
                .ifPresent(tag -> inclusionsByLine.put(kept.origin().line(), tag));
        Map<String, Node> fields = new LinkedHashMap<>(earlier.fields());
        later.fields().forEach((key, field) -> fields.merge(key, field, this::either));
        List<Node> items =
                Stream.concat(earlier.items().stream(), later.items().stream()).toList();
        return earlier.is(later.kind())
                ? new Node(kept.kind(), kept.name(), kept.origin(), kept.text(), items, fields, kept.place())
                : kept;
    }

    private int blockStart(Node node) {
        return blockAround(node).map(block -> block.start).orElse(-1);
    }

    private Optional<Block> blockAround(Node node) {
        return Optional.ofNullable(node.place())
                .map(place -> innermostFrom.floorEntry(place.key()))
                .flatMap(Map.Entry::getValue);
    }

    private void findBlocks() {
        Deque<Block> open = new ArrayDeque<>();
        for (Matcher tag = Placeholders.in(text.toString()); tag.find(); ) {
            if (opens(tag.group())) {
                open.push(new Block(tag.start()));
            } else if (CLOSING.matcher(tag.group()).lookingAt() && !open.isEmpty()) {
                open.pop().end = tag.end();
            } else if (BRANCH.matcher(tag.group()).lookingAt() && !open.isEmpty()) {
                open.pop().end = tag.end();
                open.push(new Block(tag.start()));
            }
            innermostFrom.put(tag.end(), Optional.ofNullable(open.peek()));
        }
    }

    /** A Jinja condition that ends on its own line is one placeholder. */
    private static boolean opens(String tag) {
        return OPENING.matcher(tag).lookingAt() && !CLOSING.matcher(tag).find();
    }

    private void readLine(Matcher line, char[] parsed) {
        String content = line.group(2);
        int indent = line.group(1).length();
        if (ONLY_TAGS.matcher(content).matches() && !content.contains("}}: ")) {
            blank(parsed, line.start(2), line.end(2));
            if (addsText(content)) {
                include(text.subSequence(line.start(2), line.end(2)).trimmed(), indent);
            }
        } else if (content.startsWith("---")) {
            parents.clear();
        } else if (!content.startsWith("#")) {
            enter(text.character(line.start(2)).origin().line(), indent, content);
            Matcher afterKey = TAG_AFTER_KEY.matcher(content);
            if (afterKey.matches()) {
                int start = line.start(2) + afterKey.start(1);
                blank(parsed, start, line.end(2));
                include(text.subSequence(start, line.end(2)).trimmed(), indent);
            }
        }
    }

    private static boolean addsText(String tags) {
        return !Placeholders.in(tags)
                .replaceAll(
                        tag -> opens(tag.group()) || SILENT.matcher(tag.group()).lookingAt() ? "" : "text")
                .isBlank();
    }

    private void enter(int line, int indent, String content) {
        if (parents.isEmpty()) {
            parents.push(new Parent(line, -1, false));
        }
        // A list's items may start in the column of its key.
        int depth = content.startsWith("- ") ? indent + 1 : indent;
        while (parents.element().indent() >= depth) {
            parents.pop();
        }
        parents.push(new Parent(
                line, depth, StringUtils.substringBefore(content, " #").strip().endsWith(":")));
    }

    /** Notes which node a tag adds to. A tag in the first column with no stated indent may add to any open node. */
    private void include(Text tag, int column) {
        Matcher stated = INDENT.matcher(tag.toString());
        int indent = stated.find() ? Integer.parseInt(stated.group(1)) : column;
        for (Parent parent : parents) {
            boolean owns = parent.indent() < indent
                    || (parent.indent() == indent && parent.bare() && parent.equals(parents.peek()));
            if (owns || indent == 0) {
                inclusionsByLine.putIfAbsent(parent.line(), tag);
                if (indent > 0) {
                    return;
                }
            }
        }
    }

    private static void blank(char[] parsed, int start, int end) {
        for (int at = start; at < end; at++) {
            parsed[at] = parsed[at] == '\n' || parsed[at] == '\r' ? parsed[at] : ' ';
        }
    }
}
