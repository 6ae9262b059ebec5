package sparkfit.input.dump;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.YamlTree;

/** Reads a dump's JSON, which can be far larger than any file that a person writes, and all on one line. */
final class DumpJson {
    /** The bulk of kubectl's output, none of which bears on placement. */
    private static final Set<String> PASSED_OVER = Set.of(
            "images",
            "managedFields",
            "annotations",
            "nodeInfo",
            "addresses",
            "env",
            "volumes",
            "volumeMounts",
            "containerStatuses",
            "initContainerStatuses",
            "tolerations",
            "affinity",
            "resourceInformations");

    private final JsonParser parser;
    private final String file;

    private DumpJson(JsonParser parser, String file) {
        this.parser = parser;
        this.file = file;
    }

    static Node read(String text, String file) {
        try (JsonParser parser = new JsonFactory().createParser(text)) {
            parser.nextToken();
            DumpJson json = new DumpJson(parser, file);
            Node root = json.node("the document", json.here());
            if (parser.nextToken() != null) {
                throw new ProblemException(json.here(), "not valid JSON: more follows the first document");
            }
            return root;
        } catch (JsonProcessingException broken) {
            // The rest of the parser's message quotes the file, which may hold a secret.
            throw new ProblemException(
                    new Origin(
                            file,
                            broken.getLocation() == null
                                    ? 0
                                    : broken.getLocation().getLineNr()),
                    "not valid JSON: " + broken.getOriginalMessage().split(" ?['(:\\n]", 2)[0]);
        } catch (IOException failure) {
            throw ProblemException.of(file, failure);
        }
    }

    private Node node(String name, Origin origin) throws IOException {
        if (parser.getParsingContext().getNestingDepth() > YamlTree.MAX_DEPTH) {
            throw new ProblemException(here(), "values are nested more than " + YamlTree.MAX_DEPTH + " deep");
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> Node.mapping(name, origin, fields());
            case START_ARRAY -> new Node(Node.Kind.LIST, name, origin, "", items(name), Map.of());
            case VALUE_NULL -> new Node(Node.Kind.NOTHING, name, origin, "", List.of(), Map.of());
            default -> Node.scalar(name, origin, parser.getText());
        };
    }

    private Map<String, Node> fields() throws IOException {
        Map<String, Node> fields = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            Origin origin = here();
            if (parser.nextToken().isStructStart() && PASSED_OVER.contains(key)) {
                parser.skipChildren();
            } else {
                fields.put(key, node(key, origin));
            }
        }
        return fields;
    }

    private List<Node> items(String name) throws IOException {
        List<Node> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(node(name, here()));
        }
        return items;
    }

    private Origin here() {
        return new Origin(file, parser.currentTokenLocation().getLineNr());
    }
}
