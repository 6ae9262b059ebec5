package sparkfit.facts;

/** Trouble that a stage shows. Further rules find what lies behind it, and make it a {@link Symptom}. */
public record Sign(@OneOf(Terms.CAUSE) String cause, RunStage stage) {}
