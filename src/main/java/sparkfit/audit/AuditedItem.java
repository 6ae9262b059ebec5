package sparkfit.audit;

import java.nio.file.Path;

/** What a baseline files its entries under. */
sealed interface AuditedItem {
    record File(Path path) implements AuditedItem {}

    /** Every run of a job, since each has a new log and often a new date in its name. */
    record Runs(String job) implements AuditedItem {}
}
