package sparkfit.facts;

/**
 * A mistake in a command.
 *
 * @param word the word that is at fault
 * @param description what is wrong, as a clause; for options after the application, their names
 */
public record CommandMistake(Kind kind, String word, String description, Origin origin) {
    /** What comes of the mistake. */
    public enum Kind {
        /** The job is not started. */
        REFUSED,
        /** Sizing options go to the application, and Spark never sees them. */
        AFTER_APPLICATION
    }

    public boolean refused() {
        return kind == Kind.REFUSED;
    }

    public boolean afterApplication() {
        return kind == Kind.AFTER_APPLICATION;
    }
}
