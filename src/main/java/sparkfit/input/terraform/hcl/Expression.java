package sparkfit.input.terraform.hcl;

/** An expression, ready to be evaluated. */
@FunctionalInterface
public interface Expression {
    Value in(Scope scope);
}
