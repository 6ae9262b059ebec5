package sparkfit.engine.compile;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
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

    private static final Pattern QUOTE_OR_COMMENT = Pattern.compile(
            "(?s)(\"{3}.*?\"{3}|\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+')|//[^\\r\\n]*+|/\\*.*?\\*/");

    private static final int EVERY_PART = -1;

    private record Passage(String text, int part) {}

    /** A file in passages. It is {@code novel} unless an earlier one holds the same text around its rules. */
    private record CutFile(RuleFile file, List<Passage> passages, boolean novel) {
        boolean belongsTo(int part) {
            return novel || passages.stream().anyMatch(passage -> passage.part() == part);
        }

        RuleFile excerpt(int part) {
            return new RuleFile(file.name(), textOf(passages, part), file.team());
        }
    }

    private final List<CutFile> cutFiles = new ArrayList<>();
    private final Set<String> ruleNames = new HashSet<>();
    private final Set<String> sharedTexts = new HashSet<>();
    private int lastPart;
    private int rulesInLastPart;

    private Parts() {}

    /** The whole package is the one part if it is small, or cannot be cut. */
    static List<List<RuleFile>> of(List<RuleFile> files) {
        int roughlyRules = files.stream()
                .mapToInt(file -> StringUtils.countMatches(file.text(), "then"))
                .sum();
        Parts parts = new Parts();
        return roughlyRules > FEW_RULES && files.stream().allMatch(parts::cut) ? parts.assemble() : List.of(files);
    }

    /** False if the file has a mistake, or a rule that needs another one. */
    private boolean cut(RuleFile file) {
        PackageDescr parsed;
        try {
            parsed = new DrlParser().parse(false, file.text());
        } catch (DroolsParserException mistake) {
            return false;
        }
        if (parsed == null || !parsed.getRules().stream().allMatch(this::standsAlone)) {
            return false;
        }
        List<Passage> passages = new ArrayList<>();
        int at = 0;
        for (RuleDescr rule : parsed.getRules()) {
            passages.add(shared(file.text().substring(at, rule.getStartCharacter())));
            at = rule.getEndCharacter();
            passages.add(new Passage(file.text().substring(rule.getStartCharacter(), at), partFor(rule)));
        }
        passages.add(shared(file.text().substring(at)));
        passages.removeIf(passage -> passage.text().isEmpty());
        return cutFiles.add(new CutFile(file, passages, sharedTexts.add(textOf(passages, EVERY_PART))));
    }

    /** Drools names a rule's class after it, with underscores for blanks. */
    private boolean standsAlone(RuleDescr rule) {
        return !rule.isQuery()
                && rule.getParentName() == null
                && ruleNames.add(rule.getName().replace(' ', '_'));
    }

    private static Passage shared(String text) {
        return new Passage(QUOTE_OR_COMMENT.matcher(text).replaceAll("$1 ").strip(), EVERY_PART);
    }

    private int partFor(RuleDescr rule) {
        boolean mayStartPart = rule.getName().hashCode() % LEAST_RULES == 0;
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
