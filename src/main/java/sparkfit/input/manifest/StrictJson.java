package sparkfit.input.manifest;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import sparkfit.facts.ProblemException;
import sparkfit.input.text.Placeholders;
import sparkfit.input.text.Source;

/** Manifests are read as YAML, which allows commas, comments and quotes that a service's JSON parser refuses. */
final class StrictJson {
    private static final JsonFactory JSON = new JsonFactory();

    private StrictJson() {}

    /** Refuses text that is not JSON. It judges no further than a line where a placeholder may be the cause. */
    static void require(Source source) {
        String text = source.text();
        try (JsonParser parser = JSON.createParser(text.toCharArray())) {
            while (parser.nextToken() != null) {
                parser.skipChildren();
            }
        } catch (JsonParseException broken) {
            int at = (int) Math.min(broken.getLocation().getCharOffset(), text.length() - 1);
            if (!Placeholders.in(text.substring(source.lineStart(at), source.lineEnd(at)))
                    .find()) {
                throw problem(source, at);
            }
        } catch (IOException failure) {
            throw ProblemException.of(source.file(), failure);
        }
    }

    /** The parser's own message quotes the file, which may hold a secret. */
    private static ProblemException problem(Source source, int at) {
        char found = source.text().charAt(at);
        String before = source.text().substring(0, at).stripTrailing();
        if (before.endsWith(",") && (found == '}' || found == ']')) {
            return new ProblemException(
                    source.origin(before.length() - 1), "not valid JSON: remove the comma before " + found);
        }
        return new ProblemException(
                source.origin(at),
                found == '#'
                        ? "not valid JSON: it has no comments; pins and ignores can go in sparkfit.yaml"
                        : "not valid JSON: keys and text go in double quotes, on one line; or name the file .yaml");
    }
}
