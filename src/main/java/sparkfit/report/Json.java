package sparkfit.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Origin;

/** A JSON object whose fields keep their order. A value is a scalar, null, a list, a map or another such object. */
final class Json {
    /** ASCII only, so that a name cannot carry the control characters beyond it to a terminal. */
    private static final JsonFactory FACTORY =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    Json put(String name, @Nullable Object value) {
        fields.put(name, value);
        return this;
    }

    /** The empty text is written as null. */
    Json optional(String name, String value) {
        return put(name, value.isEmpty() ? null : value);
    }

    /** Line 0, the file as a whole, is written as null. */
    Json line(Origin origin) {
        return put("line", origin.line() == 0 ? null : origin.line());
    }

    /** The value on one line. */
    static String text(Object value) {
        return text(value, null);
    }

    /** The value over several lines, for a place that is this many levels deep. */
    static String indented(int depth, Object value) {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n" + "  ".repeat(depth));
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("")
                .withObjectEmptySeparator("");
        PrettyPrinter layout = new DefaultPrettyPrinter(separators)
                .withObjectIndenter(indenter)
                .withArrayIndenter(indenter);
        return text(value, layout);
    }

    private static String text(Object value, @Nullable PrettyPrinter layout) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text).setPrettyPrinter(layout)) {
            write(json, value);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof String text) {
            json.writeString(text);
        } else if (value instanceof Json object) {
            write(json, object.fields);
        } else if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : map.entrySet()) {
                json.writeFieldName(String.valueOf(field.getKey()));
                write(json, field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(json, item);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }
}
