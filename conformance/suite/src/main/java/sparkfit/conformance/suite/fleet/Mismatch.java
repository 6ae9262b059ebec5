package sparkfit.conformance.suite.fleet;

/** A check ran, and failed. */
final class Mismatch extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Mismatch(String message) {
        super(message);
    }

    static void unless(boolean right, String otherwise) {
        if (!right) {
            throw new Mismatch(otherwise);
        }
    }
}
