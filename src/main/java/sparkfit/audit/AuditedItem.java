package sparkfit.audit;

import java.nio.file.Path;

/** What a baseline files its entries under. */
sealed interface AuditedItem {
    record File(Path path) implements AuditedItem {}

    /** All runs of one job. They share their entries, since each run has a log of another name. */
    record Runs(String job) implements AuditedItem {}
}
