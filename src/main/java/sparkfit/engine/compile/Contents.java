package sparkfit.engine.compile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.jspecify.annotations.Nullable;

/**
 * A package's table of contents. It is stored as text beside the compiled rules, so that it can be read without them.
 *
 * @param occasion the one that every rule of the package needs, if there is one
 */
record Contents(@Nullable Occasion occasion, List<RuleHeader> rules) {
    private static final String BETWEEN_RULES = "\u001e";
    private static final String BETWEEN_FIELDS = "\u001f";
    private static final String BETWEEN_FACTS = "\u001d";
    private static final String BETWEEN_CONDITIONS = "\u001c";
    private static final int FIRST_ANNOTATION = 4;

    /** The text that {@link #read} takes. */
    static String write(List<RuleImpl> rules, List<RuleFile> files) {
        List<String> records = new ArrayList<>();
        records.add(Stream.of(Occasion.values())
                .filter(each -> rules.stream().allMatch(rule -> each.neededBy(rule.getLhs())))
                .map(Occasion::name)
                .findFirst()
                .orElse(""));
        rules.stream()
                .sorted(Comparator.comparingInt(RuleImpl::getLoadOrder))
                .forEach(rule -> records.add(String.join(BETWEEN_FIELDS, fields(rule, files))));
        return String.join(BETWEEN_RULES, records);
    }

    static Contents read(String text, List<RuleFile> files) {
        List<String> records = List.of(text.split(BETWEEN_RULES, -1));
        List<RuleHeader> rules = new ArrayList<>();
        for (String record : records.subList(1, records.size())) {
            String[] fields = record.split(BETWEEN_FIELDS, -1);
            Map<String, String> annotations = new LinkedHashMap<>();
            for (int index = FIRST_ANNOTATION; index < fields.length; index += 2) {
                annotations.put(fields[index], fields[index + 1]);
            }
            rules.add(new RuleHeader(
                    fileNamed(fields[0], files), fields[1], fields[2], annotations, readSought(fields[3])));
        }
        return new Contents(records.get(0).isEmpty() ? null : Occasion.valueOf(records.get(0)), rules);
    }

    /** A rule's name as the table holds it. */
    static String nameOf(RuleImpl rule) {
        return withoutSeparators(rule.getName());
    }

    /** A built-in file has another name where it is installed, but is alone in its package. */
    private static RuleFile fileNamed(String name, List<RuleFile> files) {
        return files.size() == 1
                ? files.get(0)
                : files.stream()
                        .filter(file -> withoutSeparators(file.name()).equals(name))
                        .findFirst()
                        .orElseThrow();
    }

    private static List<String> fields(RuleImpl rule, List<RuleFile> files) {
        RuleFile file = RuleCompiler.fileOf(rule, files);
        List<String> fields = new ArrayList<>(List.of(
                withoutSeparators(file.name()),
                nameOf(rule),
                withoutSeparators(rule.getAgendaGroup()),
                file.team() ? writeSought(Sought.by(rule)) : ""));
        rule.getMetaData().forEach((name, value) -> {
            fields.add(name);
            fields.add(
                    value == null
                            ? ""
                            : withoutSeparators(value.toString()).strip().replaceAll("\\s+", " "));
        });
        return fields;
    }

    /** A condition that holds a separator is left out, and so counts as met. */
    private static String writeSought(List<Sought> facts) {
        return facts.stream()
                .map(fact -> Stream.concat(Stream.of(fact.type()), fact.conditions().stream())
                        .filter(text -> withoutSeparators(text).equals(text))
                        .collect(Collectors.joining(BETWEEN_CONDITIONS)))
                .collect(Collectors.joining(BETWEEN_FACTS));
    }

    private static List<Sought> readSought(String text) {
        List<Sought> facts = new ArrayList<>();
        for (String fact : StringUtils.split(text, BETWEEN_FACTS)) {
            List<String> parts = List.of(StringUtils.split(fact, BETWEEN_CONDITIONS));
            facts.add(new Sought(parts.get(0), parts.subList(1, parts.size())));
        }
        return facts;
    }

    private static String withoutSeparators(String text) {
        return StringUtils.replaceChars(
                text, BETWEEN_RULES + BETWEEN_FIELDS + BETWEEN_FACTS + BETWEEN_CONDITIONS, "    ");
    }
}
