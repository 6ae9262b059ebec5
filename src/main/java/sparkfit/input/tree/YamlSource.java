package sparkfit.input.tree;

import java.util.Arrays;
import org.apache.commons.lang3.StringUtils;
import sparkfit.facts.Origin;
import sparkfit.input.text.NotEditableException;
import sparkfit.input.text.Placeholders;
import sparkfit.input.text.Source;
import sparkfit.input.text.Text;

/**
 * YAML or JSON text. The parser gets {@code parsed}, a copy of the same length in which templates are blanked out.
 */
public record YamlSource(Text text, String parsed, Templating templating) {
    static YamlSource exact(Source source) {
        return new YamlSource(Text.of(source), source.text(), Templating.NONE);
    }

    /** Text that may be a template, or JSON that is indented with tabs. */
    public static YamlSource lenient(Text text) {
        String original = text.toString();
        boolean json = StringUtils.indexOfAny(original.stripLeading(), "{[") == 0;
        char[] parsed = (json ? original.replace('\t', ' ') : original).toCharArray();
        Templating templating = Templating.NONE;
        if (Placeholders.mayBeIn(original)) {
            Placeholders.in(original).results().forEach(found -> Arrays.fill(parsed, found.start(), found.end(), '_'));
            templating = Templating.of(text, parsed);
        }
        return new YamlSource(text, new String(parsed), templating);
    }

    /** The file, if this text is all of it. Keys cannot be added or removed in text that a script quotes. */
    Source wholeFile() {
        Source source = text.first().source();
        if (!source.text().equals(text.toString())) {
            throw new NotEditableException("it needs a change to JSON that is quoted inside a script");
        }
        return source;
    }

    Origin origin(int offset) {
        return text.character(Math.min(offset, text.length() - 1)).origin();
    }
}
