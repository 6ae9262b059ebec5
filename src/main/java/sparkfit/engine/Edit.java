package sparkfit.engine;

import java.util.Optional;
import java.util.function.Supplier;

/**
 * One change to a job's settings.
 *
 * @param value empty to remove the key
 * @param cause the finding that calls for it
 */
record Edit(String key, Optional<String> value, Note cause, Supplier<String> reason) {
    LoadedRule rule() {
        return cause.rule();
    }
}
