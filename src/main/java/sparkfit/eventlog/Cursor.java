package sparkfit.eventlog;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.Closeable;
import java.io.IOException;

/** Walks through one event's JSON. Unread values are skipped. A value of the wrong type reads as 0 or empty. */
final class Cursor implements Closeable {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Blocks.MAX_LINE_BYTES)
                    .build())
            .build();

    /** No real run reaches this: it is a pebibyte, or 35,000 years in milliseconds. */
    private static final long MAX_FIGURE = 1L << 50;

    private final JsonParser json;
    private String field = "";

    Cursor(byte[] bytes, int from, int to) throws IOException {
        json = FACTORY.createParser(bytes, from, to - from);
        json.nextToken();
    }

    /** Enters the object at the cursor, and returns the depth to give to {@link #nextField}. */
    int object() throws IOException {
        return enter(JsonToken.START_OBJECT);
    }

    /** Enters the array at the cursor, and returns the depth to give to {@link #nextItem}. */
    int array() throws IOException {
        return enter(JsonToken.START_ARRAY);
    }

    /** Moves to the value of the object's next field. */
    boolean nextField(int object) throws IOException {
        if (!resume(object) || json.nextToken() != JsonToken.FIELD_NAME) {
            return false;
        }
        field = json.currentName();
        json.nextToken();
        return true;
    }

    boolean nextItem(int array) throws IOException {
        return resume(array) && json.nextToken() != JsonToken.END_ARRAY;
    }

    String field() {
        return field;
    }

    /** The number at the cursor. Spark's -1 for "unknown" reads as 0, and so does an impossibly large number. */
    long number() throws IOException {
        long number = json.getValueAsLong();
        return number < 0 || number > MAX_FIGURE ? 0 : number;
    }

    boolean nonZero() throws IOException {
        return json.currentToken().isNumeric() && json.getDoubleValue() != 0;
    }

    int count() throws IOException {
        return (int) Math.min(Integer.MAX_VALUE, number());
    }

    String text() throws IOException {
        return json.getValueAsString("");
    }

    /** The number in this field of the object at the cursor. */
    long numberAt(String name) throws IOException {
        long number = 0;
        for (int object = object(); nextField(object); ) {
            number = field.equals(name) ? number() : number;
        }
        return number;
    }

    /** The text in this field of the object at the cursor. */
    String textAt(String name) throws IOException {
        String text = "";
        for (int object = object(); nextField(object); ) {
            text = field.equals(name) ? text() : text;
        }
        return text;
    }

    /** Whether the line ends after the event. If a line break was lost, a second event follows. */
    boolean standsAlone() throws IOException {
        resume(0);
        return json.nextToken() == null;
    }

    @Override
    public void close() throws IOException {
        json.close();
    }

    private int enter(JsonToken start) throws IOException {
        if (json.hasToken(start)) {
            return depth();
        }
        json.skipChildren();
        return -1;
    }

    private boolean resume(int depth) throws IOException {
        if (depth >= 0 && depth() > depth) {
            json.skipChildren();
        }
        return depth >= 0;
    }

    private int depth() {
        return json.getParsingContext().getNestingDepth();
    }
}
