package sparkfit.input.tree;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sparkfit.facts.Origin;
import sparkfit.input.text.NotEditableException;
import sparkfit.input.text.Placeholders;
import sparkfit.input.text.Source;
import sparkfit.input.text.Text;

/**
 * YAML or JSON text, and what the parser is given in its place: the same, at the same offsets, with whatever would stop
 * a parser blanked out.
 *
 * @param inclusion the first line that a template engine replaces with more of the document
 */
public record Page(Text text, String parsed, Optional<Text> inclusion) {
    private static final Pattern CONTROL =
            Pattern.compile("\\{[{%]-?\\s*(if|else|elif|end|with|range|for|set|define|/\\*|\\$\\w+\\s*:?=).*");
    private static final Pattern DIRECTIVES = Pattern.compile("(?m)^\\h*+((\\{\\{.*}}|\\{%.*%}))\\h*$");

    static Page exact(Source source) {
        return new Page(Text.of(source), source.text(), Optional.empty());
    }

    /** A page that may be a template, or JSON that is indented with tabs. */
    public static Page lenient(Text text) {
        String original = text.toString();
        boolean json = StringUtils.indexOfAny(original.stripLeading(), "{[") == 0;
        char[] parsed = (json ? original.replace('\t', ' ') : original).toCharArray();
        Optional<Text> inclusion = Optional.empty();
        if (Placeholders.mayBeIn(original)) {
            Placeholders.in(original).results().forEach(found -> Arrays.fill(parsed, found.start(), found.end(), '_'));
            for (Matcher line = DIRECTIVES.matcher(original); line.find(); ) {
                Arrays.fill(parsed, line.start(1), line.end(1), ' ');
                if (inclusion.isEmpty() && !CONTROL.matcher(line.group(1)).matches()) {
                    inclusion = Optional.of(text.subSequence(line.start(1), line.end(1)));
                }
            }
        }
        return new Page(text, new String(parsed), inclusion);
    }

    /** The file that the page is the whole of. Keys come and go only there, since other quoting may lie around it. */
    Source wholeFile() {
        Source source = text.letter(0).source();
        if (source.text().length() != text.length()) {
            throw new NotEditableException("it needs a change to JSON that is quoted inside a script");
        }
        return source;
    }

    Origin origin(int offset) {
        return text.letter(Math.min(offset, text.length() - 1)).origin();
    }
}
