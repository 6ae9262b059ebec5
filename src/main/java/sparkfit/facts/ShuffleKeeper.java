package sparkfit.facts;

import java.util.Map;

/**
 * A way for this job to release an executor without losing its shuffle files.
 *
 * @param settings what must be set for it; empty if it is in place
 */
public record ShuffleKeeper(Map<String, String> settings) {
    public static ShuffleKeeper inPlace() {
        return new ShuffleKeeper(Map.of());
    }

    public static ShuffleKeeper by(String flag) {
        return new ShuffleKeeper(Map.of(flag, "true"));
    }
}
