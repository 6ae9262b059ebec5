package sparkfit.input.terraform.hcl;

import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.terraform.hcl.Value.Primitive;
import sparkfit.input.terraform.hcl.Value.Scalar;
import sparkfit.input.terraform.hcl.Value.Unknown;

/** Bounds the work that one file may ask for. */
public final class Budget {
    /** An expression, and a character or an item that is handled, each take one. */
    private static final int MAX_STEPS = 30_000_000;

    private static final int STEPS_OF_EXPRESSION = 10;
    /** Rounding a fraction to 512 bits takes far longer than anything else. */
    private static final int STEPS_OF_FRACTION = 2000;

    private static final int MAX_DEPTH = 150;
    private static final int MAX_VALUE_SIZE = 2 << 20;
    private static final int MAX_VALUE_DEPTH = 40;

    private final Origin file;
    private long steps;
    private int depth;

    public Budget(String file) {
        this.file = new Origin(file, 0);
    }

    public void spend(long more) {
        steps += more;
        if (steps > MAX_STEPS) {
            throw new ProblemException(file, "the Terraform takes too much work to evaluate");
        }
    }

    /** The expression's value, unless it is in doubt, too deep or too large. */
    Value evaluate(Expression expression, Scope scope, int offset) {
        spend(STEPS_OF_EXPRESSION);
        depth++;
        try {
            DoubtException.unless(depth <= MAX_DEPTH);
            Value value = expression.in(scope);
            DoubtException.unless(value.size() <= MAX_VALUE_SIZE && value.depth() <= MAX_VALUE_DEPTH);
            if (value instanceof Scalar number
                    && number.type() == Primitive.NUMBER
                    && number.text().indexOf('.') >= 0) {
                spend(STEPS_OF_FRACTION);
            }
            return value;
        } catch (DoubtException doubt) {
            return new Unknown(doubt.name(), scope.at(offset));
        } finally {
            depth--;
        }
    }
}
