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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Severity;

/**
 * The findings and problems that a team has accepted, by file. Paths start from the baseline's own folder, so it holds
 * in any checkout and from any current folder.
 */
public final class Baseline {
    private static final int VERSION = 1;
    private static final String VERSION_KEY = "baselineVersion";

    private final Path folder;
    private final Map<String, List<Fingerprint>> byFile = new HashMap<>();

    private Baseline(Path file) {
        folder = file.toAbsolutePath().normalize().resolveSibling("");
    }

    /** One that accepts nothing yet, to be saved as this file. */
    public static Baseline empty(Path file) {
        return new Baseline(file);
    }

    public static Baseline read(Path file) {
        Baseline baseline = new Baseline(file);
        try (JsonParser json = new JsonFactory().createParser(Files.newInputStream(file))) {
            baseline.parse(json, file.toString());
        } catch (JsonProcessingException broken) {
            int line = broken.getLocation() == null
                    ? 0
                    : Math.max(1, broken.getLocation().getLineNr());
            throw new ProblemException(
                    new Origin(file.toString(), line), "not a valid baseline; write it again with --write-baseline");
        } catch (IOException failure) {
            throw ProblemException.of(file, failure);
        }
        return baseline;
    }

    /** The findings and problems that it accepts. */
    public long size() {
        return byFile.values().stream().mapToLong(List::size).sum();
    }

    /** One entry a line, sorted. */
    public void writeTo(OutputStream out) throws IOException {
        print(out, "{\n  \"" + VERSION_KEY + "\": " + VERSION + ",\n  \"accepted\": [");
        String separator = "\n    ";
        for (Map.Entry<String, List<Fingerprint>> file : new TreeMap<>(byFile).entrySet()) {
            for (Fingerprint each :
                    file.getValue().stream().sorted(Fingerprint.ORDER).toList()) {
                print(out, separator + line(file.getKey(), each));
                separator = ",\n    ";
            }
        }
        print(out, "\n  ]\n}\n");
    }

    /** A copy of the file's entries, for a caller to tick off. */
    List<Fingerprint> of(Path file) {
        return byFile.isEmpty() ? new ArrayList<>() : new ArrayList<>(byFile.getOrDefault(name(file), List.of()));
    }

    void add(Path file, List<Fingerprint> fingerprints) {
        if (!fingerprints.isEmpty()) {
            byFile.put(name(file), List.copyOf(fingerprints));
        }
    }

    private String name(Path file) {
        return folder.relativize(file.toAbsolutePath().normalize())
                .toString()
                .replace(file.getFileSystem().getSeparator(), "/");
    }

    private void parse(JsonParser json, String file) throws IOException {
        boolean versioned = false;
        expect(json, json.nextToken() == JsonToken.START_OBJECT);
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
                expect(json, json.currentName().equals("accepted") && json.nextToken() == JsonToken.START_ARRAY);
                while (json.nextToken() == JsonToken.START_OBJECT) {
                    entry(json);
                }
                expect(json, json.currentToken() == JsonToken.END_ARRAY);
            }
        }
        expect(json, versioned && json.nextToken() == null);
    }

    private void entry(JsonParser json) throws IOException {
        Map<String, String> fields = new HashMap<>();
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String name = json.currentName();
            expect(json, json.nextToken().isScalarValue());
            fields.put(name, json.getText());
        }
        boolean problem = "true".equals(fields.get("problem"));
        Severity severity = Severity.named(fields.getOrDefault("severity", "")).orElse(null);
        expect(
                json,
                fields.containsKey("file")
                        && (problem || (severity != null && fields.containsKey("job") && fields.containsKey("rule"))));
        // A large baseline repeats the same few rules and keys.
        byFile.computeIfAbsent(fields.get("file"), file -> new ArrayList<>(2))
                .add(new Fingerprint(
                        fields.getOrDefault("job", ""),
                        fields.getOrDefault("rule", "").intern(),
                        fields.getOrDefault("key", "").intern(),
                        Objects.requireNonNullElse(severity, Severity.ERROR)));
    }

    private static void expect(JsonParser json, boolean met) throws JsonParseException {
        if (!met) {
            throw new JsonParseException(json, "not a baseline");
        }
    }

    private static String line(String file, Fingerprint each) {
        return "{\"file\": " + quoted(file)
                + (each.isProblem() && each.job().isEmpty() ? "" : ", \"job\": " + quoted(each.job()))
                + (each.isProblem()
                        ? ", \"problem\": true}"
                        : ", \"rule\": " + quoted(each.rule())
                                + (each.key().isEmpty() ? "" : ", \"key\": " + quoted(each.key()))
                                + ", \"severity\": " + quoted(each.severity().id()) + "}");
    }

    private static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }

    private static void print(OutputStream out, String text) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
    }
}
