package sparkfit.facts;

import java.util.Locale;
import java.util.Optional;
import org.apache.commons.lang3.EnumUtils;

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
        return Optional.ofNullable(EnumUtils.getEnumIgnoreCase(Severity.class, name));
    }

    public String id() {
        return id;
    }

    public boolean atLeast(Severity other) {
        return compareTo(other) <= 0;
    }
}
