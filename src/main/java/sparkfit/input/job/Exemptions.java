package sparkfit.input.job;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import sparkfit.facts.Value;
import sparkfit.input.tree.Node;
import sparkfit.spark.Key;
import sparkfit.spark.OtherKeys;

/** Reads the keys that a job pins and the rules that it ignores. */
public final class Exemptions {
    private Exemptions() {}

    /** The pinned keys. A misspelt one is refused, since the key that was meant would otherwise be changed. */
    public static Set<String> pins(Node node, Set<String> stated) {
        Set<String> pins = new HashSet<>();
        for (Node pin : node.asList()) {
            String key = pin.asText();
            if (Key.named(key) == null && !stated.contains(key)) {
                String intended = OtherKeys.intended(key);
                if (intended != null || !key.startsWith("spark.")) {
                    throw pin.problem("names " + Node.shown(key) + ", which is no Spark key"
                            + (intended == null ? "" : "; did you mean " + intended + "?"));
                }
            }
            pins.add(key);
        }
        return pins;
    }

    public static Map<String, Value> ignores(Node node) {
        if (!node.is(Node.Kind.MAPPING)) {
            throw node.problem(
                    "needs a reason for each rule, as in {thin-executor: \"the library is not thread-safe\"}");
        }
        Map<String, Value> ignores = new LinkedHashMap<>();
        node.fields().forEach((id, reason) -> {
            if (!reason.is(Node.Kind.SCALAR)
                    || reason.asText().isEmpty()
                    || reason.asText().matches("(?i)true|false|yes|no")) {
                throw reason.problem("is ignored without a reason; give one in words");
            }
            ignores.put(id, new Value(reason.asText(), reason.origin()));
        });
        return ignores;
    }
}
