package sparkfit.input.shell;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The functions that a script defines. */
final class Functions {
    private static final List<String> BEFORE_BRACE = List.of("{", "if", "elif", "while", "until", "!");

    private final Map<String, List<ShellCommand>> bodies = new LinkedHashMap<>();
    private final Set<String> called = new HashSet<>();

    /** If a definition starts at this command, keeps it and returns the index after it; else returns {@code start}. */
    int define(List<ShellCommand> commands, int start) {
        ShellCommand head = commands.get(start);
        boolean keyword = head.word(0).equals("function") && head.words().size() > 1;
        boolean brackets = head.end().equals("(")
                && head.words().size() == (keyword ? 2 : 1)
                && start + 1 < commands.size()
                && commands.get(start + 1).words().isEmpty();
        if (!keyword && !brackets) {
            return start;
        }
        List<ShellCommand> body = new ArrayList<>();
        int next = start + (brackets ? 2 : 1);
        int depth = 0;
        if (head.words().size() > 2) {
            body.add(head.without(2));
            depth = braces(head.without(2));
        }
        while (next < commands.size() && (body.isEmpty() || depth > 0)) {
            body.add(commands.get(next));
            depth += braces(commands.get(next++));
        }
        bodies.put(head.word(keyword ? 1 : 0), body);
        return next;
    }

    Optional<List<ShellCommand>> call(String name) {
        called.add(name);
        return Optional.ofNullable(bodies.get(name));
    }

    List<String> names() {
        return List.copyOf(bodies.keySet());
    }

    boolean called(String name) {
        return called.contains(name);
    }

    /** The variables that a body declares as its own. */
    static List<String> locals(List<ShellCommand> body) {
        return body.stream()
                .filter(command -> command.word(0).equals("local"))
                .flatMap(command -> command.without(1).words().stream())
                .map(word -> Assignments.target(word).orElse(word.toString()))
                .toList();
    }

    private static int braces(ShellCommand command) {
        int depth = command.word(0).equals("}") ? -1 : 0;
        for (int at = 0; BEFORE_BRACE.contains(command.word(at)); at++) {
            depth += command.word(at).equals("{") ? 1 : 0;
        }
        return depth;
    }
}
