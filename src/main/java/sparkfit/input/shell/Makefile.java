package sparkfit.input.shell;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;
import sparkfit.input.text.TextBuilder;

/** The recipes of a Makefile, with its variables filled in. */
final class Makefile {
    private static final Pattern LINE = Pattern.compile("(?:[^\\\\\\r\\n]++|\\\\\\R|\\\\.?)++");
    private static final Pattern CONTINUATION = Pattern.compile("\\\\\\R\\h*+");
    private static final Pattern RECIPE_START = Pattern.compile("[\\h@+-]*+");
    private static final Pattern ASSIGNMENT = Pattern.compile(
            "(?<target>[^:=]++:(?!:?=)\\h*+)?"
                    + "(?<prefix>(?:(?:export|override|private)\\h++)*+)(?<name>[\\w.-]++)\\h*+(?<operator>(?:::?|[?+!])?=)\\h*+");

    private final MakeVariables variables;
    private final List<Text> recipes = new ArrayList<>();
    private final Map<String, SourceChar> assigned = new LinkedHashMap<>();
    private final Map<String, SourceChar> exported = new LinkedHashMap<>();
    private final Map<String, SourceChar> fixedElsewhere = new LinkedHashMap<>();
    private boolean exportsAll;
    private boolean inRule;
    private boolean inDefinition;
    private int conditions;

    private Makefile(MakeVariables variables) {
        this.variables = variables;
    }

    static List<ShellLine> lines(Text file, Map<String, String> supplied) {
        Makefile make = new Makefile(new MakeVariables(supplied, new WorkLimit(file.first())));
        LINE.matcher(file.toString()).results().forEach(line -> make.line(file.subSequence(line.start(), line.end())));
        make.fixedElsewhere.forEach(make.variables::forget);
        Stream<ShellLine> environment = (make.exportsAll ? make.assigned : make.exported)
                .entrySet().stream()
                        .filter(each -> each.getKey().matches("\\w+"))
                        .map(each -> ShellLine.export(
                                each.getKey(), make.variables.value(each.getKey(), each.getValue()), each.getValue()));
        return Stream.concat(environment, make.recipes.stream().map(make::command))
                .toList();
    }

    private void line(Text written) {
        if (inRule && !inDefinition && written.charAt(0) == '\t') {
            recipes.add(written);
            return;
        }
        Text line = unfolded(written).before('#').trimmed();
        List<String> words = List.of(line.toString().split("[\\s(]+", -1));
        if (inDefinition) {
            inDefinition = !words.get(0).equals("endef");
        } else if (words.get(0).matches("ifn?(eq|def)")) {
            conditions++;
        } else if (words.get(0).equals("endif")) {
            conditions--;
        } else if (!line.isEmpty() && !words.get(0).equals("else")) {
            inRule = false;
            statement(line, words);
        }
    }

    private void statement(Text line, List<String> words) {
        Matcher assignment = ASSIGNMENT.matcher(line.toString());
        if (assignment.lookingAt()) {
            assign(assignment, line);
        } else if (words.get(0).matches("(un)?define") && words.size() > 1) {
            inDefinition = words.get(0).equals("define");
            variables.forget(words.get(1), line.first());
        } else if (words.get(0).matches("[-s]?include") || line.toString().startsWith("$(eval")) {
            variables.missedFile(line.first());
        } else if (words.get(0).matches("export|\\.EXPORT_ALL_VARIABLES:")) {
            exportsAll |= words.size() == 1;
            words.stream().skip(1).forEach(name -> exported.put(name, line.first()));
        } else {
            inRule = line.indexOf(':') >= 0;
        }
    }

    private void assign(Matcher assignment, Text line) {
        String name = assignment.group("name");
        assigned.put(name, line.first());
        if (assignment.group("prefix").contains("export")) {
            exported.put(name, line.first());
        }
        // A target's value also holds for its prerequisites, and one with "override" beats later ones.
        if (assignment.group("target") != null || assignment.group("prefix").contains("override")) {
            fixedElsewhere.put(name, line.first());
        } else if (conditions > 0) {
            variables.forget(name, line.first());
        } else {
            variables.assign(name, assignment.group("operator"), line.from(assignment.end()), line.first());
        }
    }

    private ShellLine command(Text recipe) {
        Text expanded = variables.expand(recipe);
        Matcher start = RECIPE_START.matcher(expanded);
        Text command = expanded.from(start.lookingAt() ? start.end() : 0);
        if (command.isEmpty()) {
            return ShellLine.command(command);
        }
        // The job is on the recipe's line, even where a variable names its command.
        SourceChar first = command.first();
        boolean inRecipe = first.offset() >= recipe.first().offset()
                && first.offset() <= recipe.last().offset();
        return ShellLine.command(new TextBuilder()
                .add(
                        inRecipe
                                ? first
                                : recipe.first()
                                        .as(first.value(), first.known() ? SourceChar.Kind.COMPUTED : first.kind()))
                .add(command.from(1))
                .take());
    }

    private static Text unfolded(Text line) {
        List<Text> parts = new ArrayList<>();
        Matcher continuation = CONTINUATION.matcher(line.toString());
        int done = 0;
        while (continuation.find()) {
            parts.add(line.subSequence(done, continuation.start()));
            done = continuation.end();
        }
        parts.add(line.from(done));
        return Text.joined(parts, " ");
    }
}
