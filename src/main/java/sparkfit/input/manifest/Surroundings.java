package sparkfit.input.manifest;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sparkfit.input.names.Name;
import sparkfit.input.names.NameTable;
import sparkfit.input.text.Source;

/**
 * The words around a mapping, which tell whose workers and executors it speaks of.
 *
 * @param near the words of the keys that lead to it, of its own keys and of its callee
 */
record Surroundings(Name near, Source file) {
    private static final List<String> PLATFORMS = List.of("glue", "dataproc", "databricks", "emr");

    Surroundings with(String more) {
        return with(Name.of(more));
    }

    Surroundings with(Name more) {
        return new Surroundings(near.then(more), file);
    }

    boolean foreign() {
        return NameTable.listsAnyOf(NameTable.Words.FOREIGN, near);
    }

    boolean sparkIsNear() {
        return Stream.of("spark", "pyspark", "livy").anyMatch(near::has)
                || PLATFORMS.stream().anyMatch(near::has);
    }

    boolean sparkIsInFile() {
        return file.file().toLowerCase(Locale.ROOT).contains("spark") || file.mentions("spark");
    }

    /** The one platform that is spoken of nearby. */
    Optional<String> platform() {
        Set<String> named = PLATFORMS.stream().filter(near::has).collect(Collectors.toSet());
        // Glue's catalogue serves the other platforms too.
        if (named.size() > 1) {
            named.remove("glue");
        }
        return named.size() == 1 ? named.stream().findFirst() : Optional.empty();
    }

    /** The one platform that the file speaks of, among those that have this type of machine. */
    Optional<String> platformOf(String type) {
        List<String> possible = type.contains(".")
                ? List.of("emr", "databricks")
                : type.toLowerCase(Locale.ROOT).startsWith("standard_")
                        ? List.of("databricks")
                        : List.of("dataproc", "databricks");
        List<String> named = possible.stream().filter(file::mentions).toList();
        return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
    }
}
