package sparkfit.input.terraform.hcl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sparkfit.input.terraform.hcl.Expressions.json;
import static sparkfit.input.terraform.hcl.Expressions.value;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sparkfit.facts.ProblemException;
import sparkfit.input.terraform.hcl.Value.Scalar;
import sparkfit.input.terraform.hcl.Value.Unknown;
import sparkfit.input.text.Source;

class HclTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            1 * 2 + 3 # 5
            10 - 2 - 3 # 5
            16 / 4 / 2 # 2
            -2 + 5 # 3
            1 + 2 < 4 == true # true
            true || false && false # true
            !true || true # true
            false ? 1 : true ? 2 : 3 # 2
            "${2 * 4}g" # "8g"
            "${8}" # 8
            "$${a} %%{b} $ % \\u0041" # "${a} %{b} $ % A"
            "%{ if 1 < 2 }a%{ else }b%{ endif }" # "a"
            "%{ for i, x in ["a", "b"] } ${i}${x} %{~ endfor }" # " 0a 1b"
            {for k, v in {b = 1, a = 2} : v => k if v > 1} # {"2":"a"}
            [{a = 1}, {a = 2}][*].a # [1,2]
            try({a = 1}.b, 4) # 4
            lookup({a = 1}, "b", 2) # 2
            merge(var.other, {a = 1}).a # 1
            jsondecode(jsonencode({a = [1, "x\\"y"]})) # {"a":[1,"x\\"y"]}
            yamldecode("a: 4\\nb: '4'") # {"a":4,"b":"4"}
            """)
    void anExpressionHasTheValueThatTheSpecificationGivesIt(String expression, String expected) {
        assertThat(json(expression)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "var.size * 2",
                "var.live ? 1 : 2",
                "merge({a = 1}, var.other).a",
                "lookup(merge(var.other, {a = 1}), \"b\", 2)",
                "try(var.other.size, 4)",
                "coalesce(var.size, 4)",
                "\"${var.size}g\"",
                "\"%{ if var.live }8%{ endif }g\"",
                "cidrsubnet(1, 2)",
                "1 / 0",
                "1e99999999",
                "[1][1]"
            })
    void whatCannotBeWorkedOutIsUnknown(String expression) {
        assertThat(value(expression).known()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void anIndentedHeredocLosesItsSharedIndent(String lineBreak) {
        String heredoc = "[<<-END\n    a\n\n      ${1} END\n    END\n, 2]".replace("\n", lineBreak);

        assertThat(value(heredoc).items().get(0).string()).contains("a\n\n  1 END\n".replace("\n", lineBreak));
    }

    @Test
    void offsetsCountTheCharactersOfAJavaString() {
        Source source = Source.of("main.tf", "\uFEFF# \uD83C\uDF19\r\nvalue = [\"\uD83C\uDF19\", \"8g\"]");
        List<Value> items = new Scope(source, Map.of(), Unknown::new, new Budget("main.tf"))
                .evaluate(Syntax.file(source).attributes().get("value"))
                .items();

        assertThat(items.get(0).string()).contains("\uD83C\uDF19");
        assertThat(((Scalar) items.get(1)).text().first().offset())
                .isEqualTo(source.text().indexOf("8g"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"[", "(", "{a = ", "!", "-", "\"${", "f(", "true ? 1 : ", "1 + ", "a[", "\"%{if a}%{if a}${"})
    void deepNestingIsRefusedBeforeTheStackOverflows(String opening) {
        assertThatThrownBy(() -> value(opening.repeat(5000) + "1"))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("nested too deeply");
    }

    @Test
    void nestedLoopsEndAtTheLimitOfWork() {
        assertThatThrownBy(() -> value("[for a in range(999) : ".repeat(4) + "1" + "]".repeat(4)))
                .hasMessageContaining("too much work");
    }
}
