package sparkfit.input.terraform.hcl;

/** Terraform is certain to refuse the expression, so {@code try} goes on to its next argument. */
final class InvalidException extends RuntimeException {
    private static final long serialVersionUID = 1;

    InvalidException() {
        super(null, null, false, false);
    }
}
