package sparkfit.input.text;

/** A value cannot be edited safely. The message is the reason, as a clause about the value. */
public final class NotEditableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public NotEditableException(String reason) {
        super(reason, null, false, false);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
