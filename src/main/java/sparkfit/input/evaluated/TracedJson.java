package sparkfit.input.evaluated;

import java.util.LinkedHashMap;
import java.util.Map;
import sparkfit.facts.ProblemException;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;
import sparkfit.input.text.TextBuilder;
import sparkfit.input.tree.TreeLimits;

/**
 * Writes a value as JSON whose letters trace back to the source. Every scalar is quoted, since a reader edits only the
 * letters between quotes, and ends its line, so that no placeholder seems to reach into the next one.
 */
final class TracedJson {
    private static final int MAX_LETTERS = 2_000_000;

    /** YAML allows a key 1,024 characters, and an escape takes six. */
    private static final int MAX_KEY = 170;

    private final TextBuilder json = new TextBuilder();
    private int letters;

    private TracedJson() {}

    static Text of(Evaluated value) {
        TracedJson writer = new TracedJson();
        writer.value(value, 0);
        return writer.json.take();
    }

    private void value(Evaluated value, int depth) {
        if (depth > TreeLimits.MAX_DEPTH || letters > MAX_LETTERS) {
            throw new ProblemException(value.at().origin(), "a value is too large or too deeply nested to be read");
        }
        if (value instanceof Evaluated.Scalar scalar) {
            string(scalar.at(), scalar.text());
        } else if (value instanceof Evaluated.Items list) {
            items(list, depth);
        } else if (value instanceof Evaluated.Entries mapping) {
            entries(mapping, depth);
        } else {
            syntax(value.at(), "null");
        }
    }

    private void items(Evaluated.Items list, int depth) {
        SourceChar last = list.at();
        String separator = "";

        syntax(last, "[");
        for (Evaluated item : list.items()) {
            syntax(last, separator);
            value(item, depth + 1);
            last = item instanceof Evaluated.Entries mapping ? mapping.end() : item.at();
            separator = ",\n ";
        }
        syntax(last, "\n ]");
    }

    private void entries(Evaluated.Entries mapping, int depth) {
        Map<String, Evaluated.Entry> inForce = new LinkedHashMap<>();
        mapping.entries().forEach(entry -> inForce.put(entry.key(), entry));
        inForce.keySet().removeIf(key -> key.length() > MAX_KEY || key.equals("<<"));
        String separator = "";

        syntax(mapping.at(), "{");
        for (Evaluated.Entry entry : inForce.values()) {
            syntax(entry.at(), separator);
            string(entry.at(), Text.standingFor(entry.at(), entry.key(), SourceChar.Kind.COMPUTED));
            syntax(entry.at(), ":\n ");
            value(entry.value(), depth + 1);
            separator = ",\n ";
        }
        syntax(mapping.end(), "\n }");
    }

    private void string(SourceChar at, Text text) {
        syntax(at, "\"");
        for (int index = 0; index < text.length(); index++) {
            SourceChar letter = text.character(index);
            char value = letter.value();
            if (value == '"' || value == '\\') {
                json.add(letter.as('\\', letter.kind())).add(letter);
            } else if (value >= ' ' && value <= '~') {
                json.add(letter);
            } else {
                json.add(Text.standingFor(letter, "\\u%04x".formatted((int) value), letter.kind()));
            }
        }
        letters += text.length();
        syntax(at, "\"");
    }

    private void syntax(SourceChar at, String signs) {
        letters += signs.length();
        json.add(Text.standingFor(at, signs, SourceChar.Kind.COMPUTED));
    }
}
