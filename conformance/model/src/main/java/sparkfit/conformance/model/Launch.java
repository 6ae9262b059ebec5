package sparkfit.conformance.model;

/**
 * What Spark makes of a submission.
 *
 * @param refusal why it does not start, or null; the other parts are null after a refusal
 * @param grant the standalone Master's answer; null under the other managers, which are no part of Spark
 */
public record Launch(String refusal, Demand demand, Grant grant) {
    public static Launch refused(String refusal) {
        return new Launch(refusal, null, null);
    }

    public boolean accepted() {
        return refusal == null;
    }
}
