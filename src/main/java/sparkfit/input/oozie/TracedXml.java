package sparkfit.input.oozie;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.text.StringEscapeUtils;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.text.Source;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;
import sparkfit.input.text.TextBuilder;

/**
 * Parses XML into elements whose text is traced to the file. The JDK's parser gives no exact offsets, so each tag that
 * it has accepted is looked up in the text.
 */
final class TracedXml {
    private static final int MAX_DEPTH = 100;
    private static final String NO_TAG = "(?s)<!--.*?-->|<\\?.*?\\?>|<!\\[CDATA\\[(?<data>.*?)]]>";
    private static final Pattern MARKUP = Pattern.compile(NO_TAG + "|(?<tag><(?:[^>\"']++|\"[^\"]*+\"|'[^']*+')*+>)");
    private static final Pattern IN_CONTENT = Pattern.compile(NO_TAG + "|(?<entity>&[#\\w]++;)");

    private final Text file;
    private final XMLStreamReader events;
    private final Matcher markup;

    private TracedXml(Source source) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        file = Text.of(source);
        events = factory.createXMLStreamReader(new StringReader(source.text()));
        markup = MARKUP.matcher(source.text());
    }

    static Element root(Source source) {
        // Oozie refuses one too. The JDK's parser may print to the terminal when it meets a broken one.
        int doctype = source.text().indexOf("<!DOCTYPE");
        if (doctype >= 0) {
            throw new ProblemException(source.origin(doctype), "XML with a DOCTYPE is not read");
        }
        try {
            return new TracedXml(source.requireScriptSize()).document();
        } catch (XMLStreamException broken) {
            // The parser's message may quote a secret.
            int line = broken.getLocation() == null ? 0 : broken.getLocation().getLineNumber();
            throw new ProblemException(new Origin(source.file(), Math.max(0, line)), "the XML is not well formed");
        }
    }

    private Element document() throws XMLStreamException {
        events.nextTag();
        Element root = element(1);
        while (events.hasNext()) {
            events.next();
        }
        return root;
    }

    private Element element(int depth) throws XMLStreamException {
        String tag = events.getLocalName();
        String name = Objects.toString(events.getAttributeValue(null, "name"), "");
        SourceChar start = nextTag();
        if (depth > MAX_DEPTH) {
            throw new ProblemException(start.origin(), "the XML is nested more than " + MAX_DEPTH + " deep");
        }
        boolean empty = markup.group().endsWith("/>");
        int from = markup.end();
        List<Element> children = new ArrayList<>();
        while (events.next() != XMLStreamConstants.END_ELEMENT) {
            if (events.isStartElement()) {
                children.add(element(depth + 1));
            }
        }
        SourceChar end = empty ? start : nextTag();
        Text text = empty || !children.isEmpty() ? Text.EMPTY : content(file.subSequence(from, end.offset()));
        return new Element(tag, name, start, end, text, children);
    }

    private SourceChar nextTag() throws XMLStreamException {
        while (markup.find()) {
            if (markup.group("tag") != null) {
                return file.character(markup.start());
            }
        }
        throw new XMLStreamException();
    }

    /** Entities and CDATA count as computed, so they are never written over. */
    private static Text content(Text written) {
        TextBuilder content = new TextBuilder();
        Matcher special = IN_CONTENT.matcher(written.toString());
        int done = 0;
        while (special.find()) {
            content.add(written.subSequence(done, special.start()));
            if (special.group("entity") != null) {
                String meant = StringEscapeUtils.unescapeXml(special.group());
                content.add(Text.standingFor(written.character(special.start()), meant, SourceChar.Kind.COMPUTED));
            } else if (special.group("data") != null) {
                written.subSequence(special.start("data"), special.end("data"))
                        .characters()
                        .forEach(each -> content.add(each.as(each.value(), SourceChar.Kind.COMPUTED)));
            }
            done = special.end();
        }
        return content.add(written.from(done)).take().trimmed();
    }
}
