package sparkfit.facts;

import java.util.List;
import java.util.Map;

/** A finding being made. Its edits apply together or not at all: never for {@code info}, never over a pin. */
public interface Remark {
    /** Corrects a key. A whole number is written without a fraction, and the empty text removes the key. */
    Remark set(String key, Object value);

    Remark setAll(Map<String, String> values);

    /** Takes a key out of the job. */
    Remark remove(String key);

    Remark removeAll(List<String> keys);

    /** The share of the job's cores, memory or time at stake, which ranks findings of one severity. */
    Remark stake(double percent);
}
