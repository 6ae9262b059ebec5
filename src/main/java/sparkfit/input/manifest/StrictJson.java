package sparkfit.input.manifest;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import sparkfit.facts.ProblemException;
import sparkfit.input.text.Source;

/**
 * Refuses commas, comments and quotes in a .json manifest that YAML allows and a service's JSON parser does not.
 */
final class StrictJson {
    private static final JsonFactory JSON = new JsonFactory();

    private StrictJson() {}

    /** Looks only at the first fault. Any other kind of fault is let through, since it may be a placeholder. */
    static void require(Source source) {
        String text = source.text();
        try (JsonParser parser = JSON.createParser(text.toCharArray())) {
            while (parser.nextToken() != null) {
                parser.skipChildren();
            }
        } catch (JsonParseException broken) {
            refuseSlipAt((int) Math.min(broken.getLocation().getCharOffset(), text.length() - 1), source);
        } catch (IOException ignored) {
            // The parser's limits are not ours. The file is read as YAML, under those.
        }
    }

    /** The parser's own message quotes the file, which may hold a secret. */
    private static void refuseSlipAt(int at, Source source) {
        char found = source.text().charAt(at);
        String before = source.text().substring(0, at).stripTrailing();
        if (before.endsWith(",") && (found == '}' || found == ']')) {
            throw new ProblemException(
                    source.origin(before.length() - 1), "not valid JSON: remove the comma before " + found);
        }
        if (found == '#') {
            throw new ProblemException(
                    source.origin(at), "not valid JSON: it has no comments; pins and ignores can go in sparkfit.yaml");
        }
        if (found == '\'') {
            throw new ProblemException(
                    source.origin(at), "not valid JSON: keys and text go in double quotes; or name the file .yaml");
        }
    }
}
