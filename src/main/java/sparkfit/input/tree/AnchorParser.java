package sparkfit.input.tree;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.reader.StreamReader;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.text.TextFile;

/** Jackson's YAML parser, which by itself drops the anchors of scalars. */
final class AnchorParser extends YAMLParser {
    /** The parser's time grows with the square of a line's length. */
    private static final int MAX_LINE = 1_000_000;

    private static final YAMLFactory FACTORY = new Factory();
    private static final int LONGEST_NULL = "null".length();

    private AnchorParser(IOContext context, int features, int yamlFeatures, LoaderOptions options, Reader text) {
        super(context, features, yamlFeatures, options, null, text);
    }

    static AnchorParser over(String text, String file) throws IOException {
        checkLines(text, file);
        return (AnchorParser) FACTORY.createParser(new StringReader(text));
    }

    /** The anchor on the current value. */
    @Nullable
    String anchor() {
        return _lastEvent instanceof NodeEvent node ? node.getAnchor() : null;
    }

    /** Where the current token starts, counted in code points. */
    int start() {
        return _lastEvent.getStartMark().getIndex();
    }

    int end() {
        return _lastEvent.getEndMark().getIndex();
    }

    /** Whether the current list or mapping is in brackets. */
    boolean flow() {
        return _lastEvent instanceof CollectionStartEvent collection && collection.isFlow();
    }

    /** Whether the current value has a tag of some tool's own, such as {@code !Ref}. */
    boolean localTag() {
        return _lastEvent instanceof ScalarEvent scalar
                && scalar.getTag() != null
                && scalar.getTag().startsWith("!");
    }

    /** Scalars stay text, so only one that may stand for null is worth the patterns that tell a scalar's type. */
    @Override
    protected JsonToken _decodeScalar(ScalarEvent scalar) throws IOException {
        String text = scalar.getValue();
        if (scalar.getTag() != null
                || text.isEmpty()
                || (text.length() <= LONGEST_NULL && "~nN".indexOf(text.charAt(0)) >= 0)) {
            return super._decodeScalar(scalar);
        }
        _textValue = text;
        return JsonToken.VALUE_STRING;
    }

    /** Refuses what the parser would be slow over, or would refuse without naming the line. */
    private static void checkLines(String text, String file) {
        if (text.length() <= MAX_LINE && isPlainAscii(text)) {
            return;
        }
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

    private static boolean isPlainAscii(String text) {
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            if (letter > '~' || (letter < ' ' && letter != '\n' && letter != '\r')) {
                return false;
            }
        }
        return true;
    }

    private static final class Factory extends YAMLFactory {
        private static final long serialVersionUID = 1;

        @Override
        protected YAMLParser _createParser(Reader text, IOContext context) {
            LoaderOptions options = new LoaderOptions();
            options.setCodePointLimit(TextFile.MAX_MIB << 20);
            return new AnchorParser(context, _parserFeatures, _yamlParserFeatures, options, text);
        }
    }
}
