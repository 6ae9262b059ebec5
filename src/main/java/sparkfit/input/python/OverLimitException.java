package sparkfit.input.python;

/** The source is too large or too intricate to be worked out, and is left unread. */
final class OverLimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    OverLimitException() {
        super(null, null, false, false);
    }
}
