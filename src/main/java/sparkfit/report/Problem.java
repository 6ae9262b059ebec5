package sparkfit.report;

import sparkfit.facts.Origin;

/** A file or job that could not be audited, and why. */
public record Problem(Origin origin, String message) {
    @Override
    public String toString() {
        return origin + ": " + message;
    }
}
