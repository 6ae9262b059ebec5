package sparkfit.report;

import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** A file or job that could not be audited, and why. */
public record Problem(Origin origin, String message) {
    /** A cause in another file, such as a rule, is still listed under the file that went unaudited. */
    public static Problem of(Origin at, RuntimeException failure) {
        if (failure instanceof ProblemException known) {
            boolean here = known.origin().file().equals(at.file());
            return here
                    ? new Problem(known.origin(), known.reason())
                    : new Problem(at, String.valueOf(known.getMessage()));
        }
        return new Problem(at, "internal error: " + failure);
    }

    /** Its JSON object, on one line with no line end. */
    public String json() {
        return Json.text(asJson());
    }

    Json asJson() {
        return new Json().put("file", origin.file()).line(origin).put("message", message);
    }

    @Override
    public String toString() {
        return origin + ": " + message;
    }
}
