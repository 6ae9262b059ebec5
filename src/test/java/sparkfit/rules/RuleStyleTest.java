package sparkfit.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsParserException;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the built-in rules readable for an operator who knows no Java. */
class RuleStyleTest {
    private static final Pattern TEXT_OR_COMMENT = Pattern.compile("\"(\\\\.|[^\"\\\\])*+\"|//.*");
    private static final Pattern DECISION = Pattern.compile("\\b(if|for|while|do|switch|try)\\b|\\?|->|&&|\\|\\|");

    static Stream<Named<RuleFile>> files() throws IOException {
        return DrlFiles.in(Path.of("rules"), false).stream().map(file -> Named.of(file.name(), file));
    }

    @ParameterizedTest
    @MethodSource("files")
    void decisionsStandInWhen(RuleFile file) throws DroolsParserException {
        assertThat(rulesOf(file).stream()
                        .filter(rule -> !plain(rule.getConsequence().toString()))
                        .map(RuleDescr::getName))
                .as("A `then` is one or two statements with no branch or loop. Move each decision to `when`, in a"
                        + " rule of its own; a message chooses its words with {this|that}")
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("files")
    void everyRuleHasAnId(RuleFile file) throws DroolsParserException {
        assertThat(rulesOf(file).stream()
                        .filter(rule -> !rule.hasAnnotation("id"))
                        .map(RuleDescr::getName))
                .as("A team can only replace a rule that has an @id")
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("files")
    void linesStayWithin120Columns(RuleFile file) {
        assertThat(file.text().lines().filter(line -> line.length() > 120)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"if (a) { b(); }", "b(a ? 1 : 2);", "a.forEach(b -> c(b));", "a(); b(); c();"})
    void theCheckSeesEachKindOfProgram(String then) {
        assertThat(plain(then)).isFalse();
    }

    private static boolean plain(String then) {
        String code = TEXT_OR_COMMENT.matcher(then).replaceAll("");
        return !DECISION.matcher(code).find()
                && code.chars().filter(letter -> letter == ';').count() <= 2;
    }

    private static List<RuleDescr> rulesOf(RuleFile file) throws DroolsParserException {
        List<RuleDescr> rules = new DrlParser().parse(false, file.text()).getRules();
        assertThat(rules).isNotEmpty();
        return rules;
    }
}
