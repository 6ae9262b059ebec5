package sparkfit.rules;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The rule files of a folder, each under its bare name. */
final class DrlFiles {
    private DrlFiles() {}

    static List<RuleFile> in(Path folder, boolean team) throws IOException {
        List<RuleFile> rules = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(each -> each.toString().endsWith(".drl"))
                    .sorted()
                    .toList()) {
                rules.add(new RuleFile(folder.relativize(file).toString(), Files.readString(file), team));
            }
        }
        return rules;
    }
}
