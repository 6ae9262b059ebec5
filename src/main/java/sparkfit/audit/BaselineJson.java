package sparkfit.audit;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Severity;

/** A baseline as it is stored: sorted, with an entry on each line, so that it merges well. */
final class BaselineJson {
    private static final int VERSION = 1;
    private static final String VERSION_KEY = "baselineVersion";
    private static final String FILE = "file";
    private static final String RUNS = "runsOf";

    /** An {@link AuditedItem} as it is written: a file's path, or the key of the job behind some runs. */
    record Heading(boolean ofRuns, String name) {
        static final Comparator<Heading> ORDER =
                Comparator.comparing(Heading::ofRuns).thenComparing(Heading::name);
    }

    private final JsonParser json;
    private final Map<Heading, List<Fingerprint>> entries = new HashMap<>();

    private BaselineJson(JsonParser json) {
        this.json = json;
    }

    static Map<Heading, List<Fingerprint>> read(Path file) {
        try (JsonParser json = new JsonFactory().createParser(Files.newInputStream(file))) {
            return new BaselineJson(json).document(file.toString());
        } catch (JsonProcessingException broken) {
            int line = broken.getLocation() == null
                    ? 0
                    : Math.max(1, broken.getLocation().getLineNr());
            throw new ProblemException(
                    new Origin(file.toString(), line), "not a valid baseline; write it again with --write-baseline");
        } catch (IOException failure) {
            throw ProblemException.of(file, failure);
        }
    }

    static void write(Map<Heading, List<Fingerprint>> entries, OutputStream out) throws IOException {
        String lines = entries.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Heading.ORDER))
                .flatMap(item -> item.getValue().stream()
                        .sorted(Fingerprint.ORDER)
                        .map(each -> "\n    " + line(item.getKey(), each)))
                .collect(Collectors.joining(","));
        String json = "{\n  \"" + VERSION_KEY + "\": " + VERSION + ",\n  \"accepted\": [" + lines + "\n  ]\n}\n";
        out.write(json.getBytes(StandardCharsets.UTF_8));
    }

    private Map<Heading, List<Fingerprint>> document(String file) throws IOException {
        boolean versioned = false;
        expect(json.nextToken() == JsonToken.START_OBJECT);
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            if (json.currentName().equals(VERSION_KEY)) {
                versioned = json.nextToken() == JsonToken.VALUE_NUMBER_INT;
                if (versioned && json.getLongValue() != VERSION) {
                    throw new ProblemException(
                            new Origin(file, json.currentLocation().getLineNr()),
                            "the baseline has version " + json.getText() + ", and this sparkfit reads version "
                                    + VERSION);
                }
            } else {
                expect(json.currentName().equals("accepted") && json.nextToken() == JsonToken.START_ARRAY);
                while (json.nextToken() == JsonToken.START_OBJECT) {
                    entry();
                }
                expect(json.currentToken() == JsonToken.END_ARRAY);
            }
        }
        expect(versioned && json.nextToken() == null);
        return entries;
    }

    private void entry() throws IOException {
        Map<String, String> fields = new HashMap<>();
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String name = json.currentName();
            expect(json.nextToken().isScalarValue());
            fields.put(name, json.getText());
        }
        boolean ofRuns = fields.containsKey(RUNS);
        Severity severity = Severity.named(fields.getOrDefault("severity", "")).orElse(null);
        boolean finding = severity != null && fields.containsKey("rule") && (ofRuns || fields.containsKey("job"));
        expect(ofRuns != fields.containsKey(FILE) && (finding || "true".equals(fields.get("problem"))));
        Heading heading = new Heading(ofRuns, fields.getOrDefault(ofRuns ? RUNS : FILE, ""));
        // A large baseline repeats the same few rules and keys.
        entries.computeIfAbsent(heading, absent -> new ArrayList<>(2))
                .add(new Fingerprint(
                        fields.getOrDefault("job", ""),
                        fields.getOrDefault("rule", "").intern(),
                        fields.getOrDefault("key", "").intern(),
                        Objects.requireNonNullElse(severity, Severity.ERROR)));
    }

    private void expect(boolean met) throws JsonParseException {
        if (!met) {
            throw new JsonParseException(json, "not a baseline");
        }
    }

    private static String line(Heading heading, Fingerprint each) {
        String start = "{" + field(heading.ofRuns() ? RUNS : FILE, heading.name());
        if (!each.job().isEmpty() || !(heading.ofRuns() || each.isProblem())) {
            start += ", " + field("job", each.job());
        }
        if (each.isProblem()) {
            return start + ", \"problem\": true}";
        }
        return start + ", " + field("rule", each.rule())
                + (each.key().isEmpty() ? "" : ", " + field("key", each.key()))
                + ", " + field("severity", each.severity().id()) + "}";
    }

    private static String field(String name, String text) {
        return '"' + name + "\": \""
                + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}
