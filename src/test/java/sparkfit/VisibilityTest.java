package sparkfit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** It reads the source, since a quick build compiles no fleet classes and an inlined constant leaves no trace. */
class VisibilityTest {
    private static final Pattern PUBLIC_TYPE =
            Pattern.compile("(?m)^public (?:\\w+ )*?(?:class|record|enum|interface) (\\w+)");
    private static final Pattern IMPORT = Pattern.compile("(?m)^import (?:static )?sparkfit[a-z.]*\\.(\\w+)");
    private static final Pattern PUBLIC_HEADER = Pattern.compile("\\bpublic [^{;=]*");
    private static final Pattern WORD = Pattern.compile("\\w+");

    @Test
    void aTypeIsPublicOnlyIfAnotherPackageNeedsIt() throws IOException {
        List<String> publicTypes = new ArrayList<>();
        Set<String> needed = new HashSet<>();
        for (Path file : sources()) {
            String text = Files.readString(file);
            String own = file.getFileName().toString().replace(".java", "");
            IMPORT.matcher(text).results().forEach(found -> needed.add(found.group(1)));
            PUBLIC_HEADER
                    .matcher(text)
                    .results()
                    .flatMap(header -> WORD.matcher(header.group()).results())
                    .map(MatchResult::group)
                    .filter(word -> !word.equals(own))
                    .forEach(needed::add);
            if (own.endsWith(".drl")) {
                WORD.matcher(text).results().map(MatchResult::group).forEach(needed::add);
            }
            // Rules reach the facts, and Java reaches a main method.
            if (file.startsWith("src/main") && !file.getParent().endsWith("facts") && !text.contains("void main(")) {
                PUBLIC_TYPE.matcher(text).results().forEach(found -> publicTypes.add(found.group(1)));
            }
        }

        assertThat(publicTypes).contains("Advisor");
        assertThat(publicTypes).filteredOn(type -> !needed.contains(type)).isEmpty();
    }

    private static List<Path> sources() throws IOException {
        try (Stream<Path> code = Files.walk(Path.of("src"));
                Stream<Path> rules = Files.walk(Path.of("rules"))) {
            return Stream.concat(code, rules)
                    .filter(file ->
                            file.toString().endsWith(".java") || file.toString().endsWith(".drl"))
                    .toList();
        }
    }
}
