package sparkfit.input.terraform.hcl;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import sparkfit.input.terraform.hcl.Value.Unknown;
import sparkfit.input.text.Source;
import sparkfit.input.text.SourceChar;

/** What an expression can ask of the module that it stands in. */
public interface Surroundings {
    /** The value of a name such as {@code var.memory}, {@code local.size} or {@code path.module}. */
    Value named(String name, SourceChar at);

    /** A function that is not one of the language's own. */
    default Value call(String function, List<Value> arguments, SourceChar at) {
        return new Unknown(function, at);
    }

    /** The file that {@code file} or {@code templatefile} names. */
    default Optional<Source> file(String path) {
        return Optional.empty();
    }

    /** A map with these keys was indexed by a name whose value is unknown. */
    default void chooses(String name, Set<String> keys) {}

    /** Something else is worked out from this value, so that an edit of it would change more than itself. */
    default void derivesFrom(Value value) {}
}
