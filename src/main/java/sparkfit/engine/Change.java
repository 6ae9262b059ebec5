package sparkfit.engine;

import org.jspecify.annotations.Nullable;

/**
 * One difference between the job's settings and the corrected ones. A secret's values are masked.
 *
 * @param from null for a key that the job did not set
 * @param to null for a removed key
 */
public record Change(
        String key, @Nullable String from, @Nullable String to, String rule, String reason) {}
