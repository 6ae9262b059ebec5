package sparkfit.input.oozie;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;

/**
 * An element of XML.
 *
 * @param tag its name without a prefix
 * @param name its attribute {@code name}, or the empty text
 * @param text its content without the blanks around it; empty if it has children
 */
record Element(String tag, String name, SourceChar start, SourceChar end, Text text, List<Element> children) {
    /** The elements that a path of tags leads to. */
    Stream<Element> all(String... path) {
        Stream<Element> found = Stream.of(this);
        for (String step : path) {
            found = found.flatMap(parent -> parent.children.stream()).filter(child -> child.tag.equals(step));
        }
        return found;
    }

    /** The content of the first child with this tag, unless that is blank. */
    Optional<Text> text(String child) {
        return all(child).findFirst().map(Element::text).filter(content -> !content.isEmpty());
    }
}
