package sparkfit.input.text;

/** The place where a new key goes. */
public interface Insertion {
    Insertion NOWHERE = (key, value) -> {
        throw new NotEditableException("the file has no place for it");
    };

    /**
     * Adds the key in the format's own spelling.
     *
     * @throws NotEditableException if that is not safe
     */
    Patch add(String key, String value);
}
