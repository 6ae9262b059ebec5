package sparkfit.facts;

/** Present where a job's runs do not prove that less would do: one failed, is partial, or may be another job's. */
public record WeakEvidence() {}
