package sparkfit.input.names;

import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sparkfit.files.Resource;
import sparkfit.input.tree.Lookup;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.YamlTree;

/** The built-in table of names. It is read when first needed. */
public final class NameTable {
    /** The table's lists of words, each of which it explains. */
    public enum Words {
        OTHER,
        NEUTRAL,
        SETTINGS,
        OPTIONS,
        GROUPS,
        ROLES,
        IGNORED,
        FOREIGN
    }

    private static final Map<String, String> UNITS =
            Map.of("gb", "g", "gib", "g", "g", "g", "gigabytes", "g", "mb", "m", "mib", "m", "megabytes", "m");

    private static final Node TABLE = YamlTree.documents(
                    Resource.text(NameTable.class, "/sparkfit/platforms/names.yaml"), "names.yaml")
            .get(0);
    private static final Map<String, Meaning> MEANINGS = meanings();
    private static final Set<String> DIRECT = joined(Lookup.require(TABLE, "direct"));
    private static final Map<Words, Set<String>> WORDS = Lookup.mapping(TABLE, "words").values().stream()
            .collect(Collectors.toMap(list -> Words.valueOf(constant(list)), NameTable::joined));

    private NameTable() {}

    /** Whether the list has this word, or this name with its words joined. */
    public static boolean lists(Words list, String word) {
        return WORDS.getOrDefault(list, Set.of()).contains(word);
    }

    public static boolean listsAnyOf(Words list, Name name) {
        return !Collections.disjoint(WORDS.getOrDefault(list, Set.of()), name.words());
    }

    /** Whether the callee hands its arguments to Spark as they are. */
    public static boolean direct(String callee) {
        return DIRECT.contains(
                Name.of(callee.substring(callee.lastIndexOf('.') + 1)).joined());
    }

    /** The meaning of the longest name in the table that this one ends in. */
    static Optional<Meaning> meaning(Name whole) {
        int size = whole.words().size();
        int end = whole.has("for") ? whole.words().indexOf("for") : size;
        Name after = whole.part(Math.min(end + 1, size), size);
        String unit = unitOf(whole.part(0, end));
        end -= unit.isEmpty() ? 0 : 1;
        end -= !unit.isEmpty() && whole.part(0, end).last().equals("in") ? 1 : 0;
        for (int start = 0; start < end; start++) {
            Meaning found = MEANINGS.get(whole.part(start, end).joined());
            if (found != null) {
                Name own = whole.part(0, start).then(after);
                return listsAnyOf(Words.OTHER, own) ? Optional.empty() : Optional.of(found.spelt(unit, owner(own)));
            }
        }
        return Optional.empty();
    }

    /** The unit that a name ends in, or the empty text. */
    static String unitOf(Name name) {
        return UNITS.getOrDefault(name.last(), "");
    }

    private static String owner(Name own) {
        return own.words().stream().filter(word -> !lists(Words.NEUTRAL, word)).collect(Collectors.joining(" "));
    }

    private static Map<String, Meaning> meanings() {
        Map<String, Meaning> meanings = new HashMap<>();
        Lookup.mapping(TABLE, "settings")
                .forEach((key, names) -> add(meanings, names, Meaning.of(Meaning.Kind.SETTING, key)));
        Lookup.mapping(TABLE, "common")
                .forEach((key, names) -> add(meanings, names, Meaning.of(Meaning.Kind.COMMON, key)));
        for (Node names : Lookup.mapping(TABLE, "facts").values()) {
            add(meanings, names, Meaning.of(Meaning.Kind.valueOf(constant(names)), ""));
        }
        for (Node entry : Lookup.list(TABLE, "doubtful")) {
            add(
                    meanings,
                    Lookup.require(entry, "names"),
                    new Meaning(Meaning.Kind.DOUBTFUL, Lookup.text(entry, "key"), Lookup.text(entry, "doubt"), "", ""));
        }
        return meanings;
    }

    private static void add(Map<String, Meaning> meanings, Node names, Meaning meaning) {
        joined(names).forEach(name -> meanings.put(name, meaning));
    }

    private static String constant(Node list) {
        return list.name().replace(' ', '_').toUpperCase(Locale.ROOT);
    }

    private static Set<String> joined(Node names) {
        return names.asList().stream()
                .map(name -> Name.of(name.asText()).joined())
                .collect(Collectors.toSet());
    }
}
