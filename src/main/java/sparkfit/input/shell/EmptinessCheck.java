package sparkfit.input.shell;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sparkfit.input.text.Text;

/** A condition that only asks whether one variable is empty, such as {@code [ -z "$MEM" ]}. */
record EmptinessCheck(String variable, boolean holdsIfEmpty) {
    private static final Pattern TEST = Pattern.compile("\\[\\[? (.*) ]]?|test (.*)");
    private static final String VARIABLE = "\\$\\{?(?<name>[A-Za-z_]\\w*+)(?::?-|:?\\+\\w+)?}?";
    private static final List<Pattern> FORMS = List.of(
            Pattern.compile("(?<not>! )?(?:(?<empty>-z) |-n )?" + VARIABLE),
            Pattern.compile("(?<not>! )?(?<pad>[xX]?)" + VARIABLE + " (?:(?<empty>==?)|!=) \\k<pad>"));

    static Optional<EmptinessCheck> of(ShellCommand command) {
        if (command.words().size() > 6 || !List.of("[", "[[", "test").contains(command.word(0))) {
            return Optional.empty();
        }
        Matcher test = TEST.matcher(
                Text.joined(command.words(), " ").toString().replace("\"", "").replace("''", ""));
        if (!test.matches()) {
            return Optional.empty();
        }
        return FORMS.stream()
                .map(form -> form.matcher(test.group(test.group(1) == null ? 2 : 1)))
                .filter(Matcher::matches)
                .findFirst()
                .map(form -> new EmptinessCheck(
                        form.group("name"), (form.group("empty") == null) != (form.group("not") == null)));
    }

    EmptinessCheck negated() {
        return new EmptinessCheck(variable, !holdsIfEmpty);
    }
}
