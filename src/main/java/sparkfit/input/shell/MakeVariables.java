package sparkfit.input.shell;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;
import sparkfit.input.text.TextBuilder;

/** A Makefile's variables. Make's functions are not followed, so their values are unknown. */
final class MakeVariables {
    private static final Pattern NAME = Pattern.compile("[\\w.-]++");
    private static final Pattern REFERENCE = Pattern.compile("\\$[({]([\\w.-]++)");

    /** A value in the parts that {@code +=} gave it. An expanded one comes from {@code :=}. */
    private record Variable(List<Text> parts, boolean expanded) {}

    private final Map<String, Variable> values = new HashMap<>();
    private final Set<String> open = new HashSet<>();
    private final Map<String, String> supplied;
    private final WorkLimit limit;
    private boolean incomplete;

    MakeVariables(Map<String, String> supplied, WorkLimit limit) {
        this.supplied = supplied;
        this.limit = limit;
    }

    void assign(String name, String operator, Text value, SourceChar at) {
        Variable old = values.get(name);
        if (operator.equals("!=") || (operator.equals("?=") && old == null && incomplete)) {
            forget(name, at);
        } else if (operator.equals("+=") && old != null) {
            old.parts().add(old.expanded() ? expand(value) : value);
        } else if (!operator.equals("?=") || old == null) {
            boolean expanded = operator.startsWith(":");
            set(name, expanded ? expand(value) : value, expanded);
            if (operator.equals("?=")) {
                value.markOverridable();
            }
        }
    }

    /** The variable's value cannot be known from here on. */
    void forget(String name, SourceChar at) {
        set(name, unknown(name, at), true);
    }

    /** An included file may set any variable anew, and gives its own before a later {@code ?=} does. */
    void missedFile(SourceChar at) {
        incomplete = true;
        limit.spendWords(values.size());
        List.copyOf(values.keySet()).forEach(name -> forget(name, at));
    }

    Text value(String name, SourceChar at) {
        String given = supplied.get(name);
        Variable variable = values.get(name);
        if (given != null) {
            return Text.standingFor(at, given, SourceChar.Kind.SUPPLIED);
        }
        if (variable == null || !open.add(name)) {
            return unknown(name, at);
        }
        limit.checkDepth(open.size());
        limit.spendWords(variable.parts().size());
        Text value = Text.joined(variable.parts(), " ");
        limit.spend(value);
        value = variable.expanded() ? value : expand(value);
        open.remove(name);
        return value;
    }

    Text expand(Text text) {
        TextBuilder expanded = new TextBuilder();
        int at = 0;
        while (at < text.length()) {
            SourceChar character = text.character(at);
            int end = at + 1;
            if (character.value() != '$' || !character.known() || end == text.length()) {
                expanded.add(character);
            } else if (text.charAt(end) == '$') {
                expanded.add(text.character(end++));
            } else {
                end = endOfReference(text, end);
                expanded.add(reference(text.subSequence(at, end)));
            }
            at = end;
        }
        return expanded.take();
    }

    private Text reference(Text written) {
        String name = written.toString().replaceAll("^\\$[({]?|[)}]$", "");
        if (NAME.matcher(name).matches()) {
            return value(name, written.first());
        }
        // What a function computes from a variable would change with it.
        REFERENCE.matcher(written).results().forEach(used -> SharedValues.lock(value(used.group(1), written.first())));
        return unknown("...", written.first());
    }

    private void set(String name, Text value, boolean expanded) {
        values.put(name, new Variable(new ArrayList<>(List.of(value)), expanded));
    }

    private static int endOfReference(Text text, int start) {
        char opening = text.charAt(start);
        char closing = opening == '(' ? ')' : '}';
        int depth = opening == '(' || opening == '{' ? 1 : 0;
        int end = start + 1;
        for (; depth > 0 && end < text.length(); end++) {
            depth += text.charAt(end) == opening ? 1 : text.charAt(end) == closing ? -1 : 0;
        }
        return end;
    }

    private static Text unknown(String name, SourceChar at) {
        return Text.standingFor(at, "${" + name + "}", SourceChar.Kind.UNKNOWN);
    }
}
