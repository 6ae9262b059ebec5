package sparkfit.input.terraform.hcl;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sparkfit.input.terraform.hcl.Value.Fields;
import sparkfit.input.terraform.hcl.Value.Items;
import sparkfit.input.terraform.hcl.Value.Null;
import sparkfit.input.terraform.hcl.Value.Scalar;
import sparkfit.input.terraform.hcl.Value.Unknown;
import sparkfit.input.text.SourceChar;

/** The head of a {@code for}. With one name, that of the key is empty. */
public record Loop(String keyName, String valueName, Expression collection, int start) {
    /** One turn of a loop, or one instance of a {@code for_each}. */
    public record Turn(Value key, Value value) {}

    /** Nothing if the collection's keys are not known. */
    public static Optional<List<Turn>> over(Value collection, SourceChar at) {
        if (collection instanceof Items list) {
            return Optional.of(IntStream.range(0, list.items().size())
                    .mapToObj(index -> new Turn(
                            list.set() ? list.items().get(index) : Numbers.value(index, at),
                            list.items().get(index)))
                    .toList());
        }
        if (collection instanceof Fields map && !map.open()) {
            return Optional.of(map.fields().values().stream()
                    .map(field -> new Turn(Scalar.of(field.key()), field.value()))
                    .toList());
        }
        return Optional.empty();
    }

    Scope unknownTurn(Scope scope) {
        Value unknown = new Unknown(valueName, scope.at(start));
        return scope.with(keyName, unknown).with(valueName, unknown);
    }

    List<Scope> turns(Scope scope) {
        Value values = collection.in(scope);
        if (values instanceof Null) {
            throw new InvalidException();
        }
        return over(values, scope.at(start)).orElseThrow(() -> new DoubtException(values)).stream()
                .map(turn -> scope.with(keyName, turn.key()).with(valueName, turn.value()))
                .toList();
    }
}
