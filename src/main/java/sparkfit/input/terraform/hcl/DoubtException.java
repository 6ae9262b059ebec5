package sparkfit.input.terraform.hcl;

import sparkfit.input.terraform.hcl.Value.Null;
import sparkfit.input.terraform.hcl.Value.Unknown;

/** The value of the expression that is being evaluated cannot be known. */
final class DoubtException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String name;

    DoubtException() {
        this(Null.VALUE);
    }

    DoubtException(Value cause) {
        super(null, null, false, false);
        name = cause instanceof Unknown unknown ? unknown.name() : Unknown.NAMELESS;
    }

    static void unless(boolean certain) {
        if (!certain) {
            throw new DoubtException();
        }
    }

    /** What the doubt stems from. */
    String name() {
        return name;
    }
}
