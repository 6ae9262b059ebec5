package sparkfit.facts;

/** Present where the platform runs one executor on each worker and sizes it itself, as Databricks does. */
public record ManagedWorkers() {}
