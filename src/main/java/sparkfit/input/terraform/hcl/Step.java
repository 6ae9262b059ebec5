package sparkfit.input.terraform.hcl;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sparkfit.input.terraform.hcl.Value.Items;
import sparkfit.input.terraform.hcl.Value.Unknown;

/** One of {@code .name}, {@code [key]}, {@code .*} and {@code [*]}. A splat has no key. */
record Step(@Nullable Expression key, boolean dotted) {
    static Value follow(Value from, List<Step> steps, Scope scope) {
        DoubtException.unless(steps.size() <= Syntax.MAX_DEPTH);
        Value value = from;
        for (int at = 0; at < steps.size(); at++) {
            Step step = steps.get(at);
            if (step.key != null) {
                value = Operators.index(value, step.key.in(scope), scope);
                continue;
            }
            if (value instanceof Unknown) {
                throw new DoubtException(value);
            }
            // The steps after [*] are taken from each item. After .* only those with a dot are.
            int end = at + 1;
            while (end < steps.size() && (!step.dotted || steps.get(end).dotted)) {
                end++;
            }
            List<Step> inner = steps.subList(at + 1, end);
            scope.budget().spend(value.size());
            value = Items.of(value.items().stream()
                    .map(item -> follow(item, inner, scope))
                    .toList());
            at = end - 1;
        }
        return value;
    }
}
