package sparkfit.input.tree;

import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;
import sparkfit.input.text.TextBuilder;

/**
 * Where a node stands in its text.
 *
 * @param key where its key starts, or for an item of a list where it starts itself
 * @param end for a block, the end of its last value
 * @param flow whether it is a list or mapping in brackets
 * @param computed whether a tag such as {@code !Ref} leaves its value to another tool
 */
public record YamlSpan(YamlSource yaml, int key, int start, int end, boolean flow, boolean computed) {
    static final String SHARED = "it is shared through a YAML anchor";

    Text written() {
        return yaml.text().subSequence(start, end);
    }

    /** Traces a scalar's value to the file. Escapes and folded lines make it differ from what is written. */
    Text characters(String value) {
        String parsed = yaml.parsed();
        if (computed) {
            return written().unknown();
        }
        int close = quoted() ? end - 1 : end;
        if (close - value.length() >= start && parsed.startsWith(value, close - value.length())) {
            return yaml.text().subSequence(close - value.length(), close);
        }
        TextBuilder characters = new TextBuilder();
        int at = quoted() ? start + 1 : start;
        for (int index = 0; index < value.length(); index++) {
            char wanted = value.charAt(index);
            int next = at;
            while (next < close && parsed.charAt(next) != wanted && !Character.isLetterOrDigit(parsed.charAt(next))) {
                next++;
            }
            boolean found = next < close && parsed.charAt(next) == wanted;
            characters.add(
                    found
                            ? yaml.text().character(next)
                            : yaml.text().character(Math.min(at, end - 1)).as(wanted, SourceChar.Kind.COMPUTED));
            boolean escape = !found && next < close && next > start && parsed.charAt(next - 1) == '\\';
            at = found ? next + 1 : escape ? Math.min(close, next + (parsed.charAt(next) == 'u' ? 5 : 1)) : at;
        }
        return characters.take();
    }

    boolean quoted() {
        return end > start && "\"'".indexOf(yaml.parsed().charAt(start)) >= 0;
    }

    /** Refuses edits from now on, since an alias repeats the node. */
    void share() {
        Text text = written();
        if (!text.isEmpty()) {
            text.first().source().lock(text.first().offset(), text.last().offset() + 1, SHARED);
        }
    }
}
