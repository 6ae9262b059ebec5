package sparkfit.input.tree;

import java.util.Iterator;
import java.util.Set;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.text.TextFile;

/** The events of a YAML text, one after another. Whatever the parser refuses becomes a problem with its line. */
final class YamlEvents {
    /** The parser's time grows with the square of a line's length. */
    private static final int MAX_LINE = 1_000_000;

    /** Blanks after a colon, a comma or a list's dash, and before a comment or the end of a line. */
    private static final Pattern SEPARATION = Pattern.compile("(?m)(?<=[:,-])[ \\t]++|(?<![ \\t])[ \\t]++(?=#|$)");

    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");
    private static final String NULL_TAG = "tag:yaml.org,2002:null";

    private final String text;
    private final String file;
    private final StreamReader reader;
    private final Parser parser;

    YamlEvents(String text, String file) {
        checkLines(text, file);
        this.text = text;
        this.file = file;
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(TextFile.MAX_MIB << 20);
        reader = new StreamReader(EscapedSlashes.hide(withSpacesBetweenTokens(text)));
        parser = new ParserImpl(reader, options);
    }

    Event next() {
        try {
            return EscapedSlashes.restore(parser.getEvent());
        } catch (YAMLException | IllegalArgumentException broken) {
            throw YamlProblems.describe(broken, new Origin(file, reader.getLine() + 1), text);
        }
    }

    ProblemException refuse(Event event, String cause) {
        return YamlProblems.invalid(new Origin(file, event.getStartMark().getLine() + 1), cause, text);
    }

    static boolean isNull(ScalarEvent scalar) {
        return scalar.getImplicit().canOmitTagInPlainScalar()
                ? scalar.getValue().length() <= "null".length() && NULLS.contains(scalar.getValue())
                : NULL_TAG.equals(scalar.getTag());
    }

    /** Whether the value has a tag of some tool's own, such as {@code !Ref}. */
    static boolean hasLocalTag(ScalarEvent scalar) {
        return scalar.getTag() != null && scalar.getTag().startsWith("!");
    }

    /** YAML allows a tab wherever it does not indent, and JSON anywhere. The parser allows neither. */
    private static String withSpacesBetweenTokens(String text) {
        if (text.indexOf('\t') < 0) {
            return text;
        }
        return Outline.isJson(text)
                ? text.replace('\t', ' ')
                : SEPARATION.matcher(text).replaceAll(blanks -> " ".repeat(blanks.end() - blanks.start()));
    }

    /** Refuses what the parser would be slow over, or would refuse without naming the line. */
    private static void checkLines(String text, String file) {

        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            number++;
            if (line.length() > MAX_LINE) {
                throw new ProblemException(
                        new Origin(file, number), "the line is over the limit of " + MAX_LINE + " characters");
            }
            for (int at = 0; at < line.length(); at = line.offsetByCodePoints(at, 1)) {
                if (!StreamReader.isPrintable(line.codePointAt(at))) {
                    throw new ProblemException(
                            new Origin(file, number),
                            "not valid YAML: it holds the control character U+%04X".formatted(line.codePointAt(at)));
                }
            }
        }
    }
}
