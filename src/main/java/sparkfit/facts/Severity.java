package sparkfit.facts;

import java.util.Locale;
import java.util.Optional;

/** How much a finding matters, worst first. */
public enum Severity {
    /** The job will not start, will not get its executors, or has failed. */
    ERROR,
    /** It is slow or wasteful. */
    WARNING,
    /** Worth knowing. Never the ground for a change. */
    INFO;

    private final String id = name().toLowerCase(Locale.ROOT);

    public static Optional<Severity> named(String name) {
        for (Severity severity : values()) {
            if (severity.id.equalsIgnoreCase(name)) {
                return Optional.of(severity);
            }
        }
        return Optional.empty();
    }

    public String id() {
        return id;
    }

    public boolean atLeast(Severity other) {
        return compareTo(other) <= 0;
    }
}
