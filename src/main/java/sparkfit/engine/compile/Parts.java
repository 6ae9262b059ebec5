package sparkfit.engine.compile;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsParserException;

/**
 * Cuts a large package into parts that compile and load by themselves. Each holds a few of the rules, and the imports,
 * functions and types of all the files. The rules' names decide where a part ends, so that an edit changes few parts.
 */
final class Parts {
    private static final int FEW_RULES = 30;
    private static final int LEAST_RULES = 8;
    private static final int MOST_RULES = 32;
    private static final int NAMES_PER_CUT = 8;

    private static final Pattern QUOTE_OR_COMMENT = Pattern.compile(
            "(?s)(\"{3}.*?\"{3}|\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+')|//[^\\r\\n]*+|/\\*.*?\\*/");

    private static final int EVERY_PART = -1;

    private record Passage(String text, int part) {}

    /** A file in passages. Most repeat an earlier file around their rules, and so belong only to the parts of those. */
    private record CutFile(RuleFile file, List<Passage> passages, boolean inEveryPart) {
        boolean belongsTo(int part) {
            return inEveryPart || passages.stream().anyMatch(passage -> passage.part() == part);
        }

        RuleFile excerpt(int part) {
            return new RuleFile(file.name(), textOf(passages, part), file.team());
        }
    }

    private final List<CutFile> cutFiles = new ArrayList<>();

    private final Set<String> sharedTexts = new HashSet<>();
    private int lastPart;
    private int rulesInLastPart;

    private Parts() {}

    /** The whole package is the one part if it is small, has a mistake, or has a rule that needs another. */
    static List<List<RuleFile>> of(List<RuleFile> files) {
        // Parsing takes time, so a rough count comes first.
        int thens = files.stream()
                .mapToInt(file -> StringUtils.countMatches(file.text(), "then"))
                .sum();
        List<PackageDescr> parsed = thens > FEW_RULES
                ? files.stream().flatMap(file -> parse(file).stream()).toList()
                : List.of();
        List<RuleDescr> rules =
                parsed.stream().flatMap(each -> each.getRules().stream()).toList();
        if (parsed.size() < files.size() || rules.size() <= FEW_RULES || !standAlone(rules)) {
            return List.of(files);
        }
        Parts parts = new Parts();
        for (int index = 0; index < files.size(); index++) {
            parts.cut(files.get(index), parsed.get(index));
        }
        return parts.assemble();
    }

    private static Optional<PackageDescr> parse(RuleFile file) {
        try {
            return Optional.ofNullable(new DrlParser().parse(false, file.text()));
        } catch (DroolsParserException mistake) {
            return Optional.empty();
        }
    }

    /** Drools names a rule's class after it, with underscores for blanks. */
    private static boolean standAlone(List<RuleDescr> rules) {
        return rules.stream().noneMatch(rule -> rule.isQuery() || rule.getParentName() != null)
                && rules.stream()
                                .map(rule -> rule.getName().replace(' ', '_'))
                                .distinct()
                                .count()
                        == rules.size();
    }

    private void cut(RuleFile file, PackageDescr parsed) {
        List<Passage> passages = new ArrayList<>();
        int at = 0;
        for (RuleDescr rule : parsed.getRules()) {
            passages.add(shared(file.text().substring(at, rule.getStartCharacter())));
            at = rule.getEndCharacter();
            passages.add(new Passage(file.text().substring(rule.getStartCharacter(), at), partFor(rule)));
        }
        passages.add(shared(file.text().substring(at)));
        passages.removeIf(passage -> passage.text().isEmpty());
        boolean novel = sharedTexts.add(textOf(passages, EVERY_PART));
        // Other files take their attributes from the last one that sets them.
        cutFiles.add(
                new CutFile(file, passages, novel || !parsed.getAttributes().isEmpty()));
    }

    private static Passage shared(String text) {
        return new Passage(QUOTE_OR_COMMENT.matcher(text).replaceAll("$1 ").strip(), EVERY_PART);
    }

    private int partFor(RuleDescr rule) {
        boolean mayStartPart = rule.getName().hashCode() % NAMES_PER_CUT == 0;
        if (rulesInLastPart >= (mayStartPart ? LEAST_RULES : MOST_RULES)) {
            lastPart++;
            rulesInLastPart = 0;
        }
        rulesInLastPart++;
        return lastPart;
    }

    private List<List<RuleFile>> assemble() {
        return IntStream.rangeClosed(0, lastPart)
                .mapToObj(part -> cutFiles.stream()
                        .filter(file -> file.belongsTo(part))
                        .map(file -> file.excerpt(part))
                        .toList())
                .toList();
    }

    private static String textOf(List<Passage> passages, int part) {
        return passages.stream()
                .filter(passage -> passage.part() == part || passage.part() == EVERY_PART)
                .map(Passage::text)
                .collect(Collectors.joining("\n", "", "\n"));
    }
}
