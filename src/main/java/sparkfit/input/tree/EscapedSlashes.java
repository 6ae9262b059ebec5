package sparkfit.input.tree;

import java.util.regex.Pattern;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;

/** JSON and YAML 1.2 may write a slash as {@code \/}, which the parser refuses. It is given a stand-in instead. */
final class EscapedSlashes {
    private static final String WRITTEN = "\\/";

    /** It is as long as the escape, so that positions hold. Unicode keeps U+FDD0 for a program's own use. */
    private static final String STAND_IN = "\uFDD0/";

    private static final Pattern ESCAPE = Pattern.compile("\\\\[\\\\/]");

    private EscapedSlashes() {}

    static String hide(String text) {
        return text.contains(WRITTEN)
                ? ESCAPE.matcher(text).replaceAll(escape -> escape.group().equals(WRITTEN) ? STAND_IN : "$0")
                : text;
    }

    /** Outside double quotes the backslash was no escape, so it comes back. */
    static Event restore(Event event) {
        if (!(event instanceof ScalarEvent scalar) || !scalar.getValue().contains(STAND_IN)) {
            return event;
        }
        return new ScalarEvent(
                scalar.getAnchor(),
                scalar.getTag(),
                scalar.getImplicit(),
                scalar.getValue().replace(STAND_IN, scalar.isDQuoted() ? "/" : WRITTEN),
                scalar.getStartMark(),
                scalar.getEndMark(),
                scalar.getScalarStyle());
    }
}
