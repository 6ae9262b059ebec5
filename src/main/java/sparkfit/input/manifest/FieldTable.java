package sparkfit.input.manifest;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * What a reader knows of the fields of one kind of object, or of each item in a list of them. A field that is not
 * listed could bear on placement.
 *
 * @param others how the fields that are not listed count
 * @param parts the tables of the fields that have their own
 */
record FieldTable(Use others, Map<String, Use> uses, Map<String, FieldTable> parts) {
    /** How a field counts. */
    enum Use {
        /** The reader models it, or it has no bearing on size or placement. */
        KNOWN,
        /** The reader models it as it is written, so it is unknown where a template has a part in it. */
        LITERAL,
        /** Its value suits the present executors, and may not suit others. */
        TIED,
        /** It may set any size that the job does not state. */
        SIZES,
        /** It may rule out nodes, or take more of them. */
        PLACES,
        /** It has a table of its own. */
        OPENED,
        /** It has a table of its own, and any unknown part is reported under this field's name. */
        WHOLE
    }

    /** Names are separated by white space. */
    static FieldTable knowing(String names) {
        return new FieldTable(Use.PLACES, Map.of(), Map.of()).with(Use.KNOWN, names);
    }

    /** For a map with free keys, of which only these matter. */
    static FieldTable harmlessBut(Use use, String names) {
        return new FieldTable(Use.KNOWN, Map.of(), Map.of()).with(use, names);
    }

    /** A field's name whether it is written {@code numWorkers}, {@code num_workers} or, in a state machine, {@code NumWorkers.$}. */
    static String plain(String name) {
        return Strings.CS.removeEnd(name, ".$").replace("_", "").toLowerCase(Locale.ROOT);
    }

    FieldTable with(Use use, String names) {
        return new FieldTable(others, plus(uses, names, use), parts);
    }

    FieldTable opening(String names, FieldTable part) {
        return new FieldTable(others, plus(uses, names, Use.OPENED), plus(parts, names, part));
    }

    FieldTable whole(String names, FieldTable part) {
        return new FieldTable(others, plus(uses, names, Use.WHOLE), plus(parts, names, part));
    }

    Use useOf(String name) {
        return uses.getOrDefault(plain(name), others);
    }

    FieldTable partOf(String name) {
        return parts.getOrDefault(plain(name), this);
    }

    private static <V> Map<String, V> plus(Map<String, V> byName, String names, V value) {
        Map<String, V> more = new HashMap<>(byName);
        Stream.of(StringUtils.split(names)).forEach(name -> more.put(plain(name), value));
        return more;
    }
}
