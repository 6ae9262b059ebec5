package sparkfit.input.terraform;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import sparkfit.input.terraform.hcl.Value;
import sparkfit.input.terraform.hcl.Value.Primitive;
import sparkfit.input.terraform.hcl.Value.Scalar;
import sparkfit.input.text.SourceChar;

/** One way in which the root module may be applied. */
final class Environment {
    private final String name;
    private final Value inputs;
    private final Map<String, String> chosen;
    private final Map<String, Set<String>> choices = new LinkedHashMap<>();

    Environment(String name, Value inputs) {
        this(name, inputs, Map.of());
    }

    private Environment(String name, Value inputs, Map<String, String> chosen) {
        this.name = name;
        this.inputs = inputs;
        this.chosen = chosen;
    }

    /** Empty where there is no other. */
    String name() {
        return name;
    }

    Value inputs() {
        return inputs;
    }

    /** The same, where an unknown name has this value. */
    Environment choosing(String unknown, String key) {
        return new Environment((name + " " + key).strip(), inputs, Map.of(unknown, key));
    }

    Optional<Value> chosen(String unknown, SourceChar at) {
        return Optional.ofNullable(chosen.get(unknown)).map(key -> Scalar.computed(Primitive.STRING, key, at));
    }

    void offer(String unknown, Set<String> keys) {
        choices.computeIfAbsent(unknown, unused -> new TreeSet<>()).addAll(keys);
    }

    /** For each unknown name that has indexed maps so far, their keys. */
    Map<String, Set<String>> choices() {
        return choices;
    }
}
