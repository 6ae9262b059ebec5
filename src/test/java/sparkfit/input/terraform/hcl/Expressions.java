package sparkfit.input.terraform.hcl;

import java.util.Map;
import sparkfit.input.terraform.hcl.Value.Unknown;
import sparkfit.input.text.Source;
import sparkfit.input.text.Text;

/** Evaluates expressions outside any module. */
final class Expressions {
    private Expressions() {}

    static Value value(String expression) {
        Source source = Source.of("main.tf", "value = " + expression + "\n");
        return new Scope(source, Map.of(), Unknown::new, new Budget("main.tf"))
                .evaluate(Syntax.file(source).attributes().get("value"));
    }

    static String json(String expression) {
        return Json.encode(value(expression), Text.of(Source.of("", " ")).first())
                .toString();
    }
}
