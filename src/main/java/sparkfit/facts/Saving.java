package sparkfit.facts;

/** A sign that the job could do with less. Its symptom counts only where there is no {@link WeakEvidence}. */
public record Saving(Symptom symptom) {}
