package sparkfit.facts;

import java.util.List;

/**
 * Present where a job's runs do not prove that less would do: one failed, is partial, or may be another job's.
 *
 * @param reason what is wrong with a run, as a phrase that follows "a run"
 */
public record WeakEvidence(String reason) {
    /** Takes the reason from the first of these runs, none of which is sound. */
    public static WeakEvidence of(List<Run> runs) {
        Metrics run = runs.get(0).metrics();
        if (!run.activity().whole()) {
            return new WeakEvidence("stopped before its end, or its log holds only part of it");
        }
        if (run.activity().executorsLost() > 0) {
            return new WeakEvidence("lost executors");
        }
        return new WeakEvidence(
                run.flawless()
                        ? "may be another job's"
                        : "had a task, a job or an earlier attempt that did not succeed");
    }
}
