package sparkfit.engine.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CompilationTest {
    private static final String RULES = "package acme\r\nimport sparkfit.facts.*\r\n"
            + IntStream.range(0, 70)
                    .mapToObj("// \uD83D\uDE80\r\nrule \"Limit %1$d\" when Shape(cores > %1$d) then end\r\n"::formatted)
                    .collect(Collectors.joining());

    private static final Compilation FIRST = Compilation.read(
            ByteBuffer.wrap(Compilation.NONE.updatedTo(files(RULES)).bytes()));

    @Test
    void seventyRulesMakeAtLeastThreeParts() {
        assertThat(FIRST.isOf(files(RULES))).isTrue();
        assertThat(FIRST.parts()).hasSizeGreaterThanOrEqualTo(3);
    }

    @Test
    void anEditOfOneRuleRecompilesOnePart() {
        assertThat(recompiledFor(RULES.replace("> 40", "> 400"))).isEqualTo(1);
    }

    @Test
    void aCommentRecompilesNothing() {
        assertThat(recompiledFor("/* Owned by the platform team. */\n" + RULES + "// The end."))
                .isZero();
    }

    @Test
    void anImportRecompilesEveryPart() {
        assertThat(recompiledFor(RULES.replace("facts.*", "facts.* import java.time.*")))
                .isEqualTo(FIRST.parts().size());
    }

    private static long recompiledFor(String text) {
        assertThat(FIRST.isOf(files(text))).isFalse();
        return FIRST.updatedTo(files(text)).parts().values().stream()
                .filter(code -> !FIRST.parts().containsValue(code))
                .count();
    }

    private static List<RuleFile> files(String text) {
        return List.of(new RuleFile("rules.drl", text, true));
    }
}
