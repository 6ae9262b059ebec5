package sparkfit.audit;

import java.util.ArrayList;
import java.util.List;

/** A baseline's entries for one item, ticked off as findings and problems are met. Each entry accepts one. */
final class Checklist {
    private final AuditedItem item;
    private final List<Fingerprint> open;
    private final List<Fingerprint> found = new ArrayList<>();
    private int accepted;

    Checklist(AuditedItem item, List<Fingerprint> entries) {
        this.item = item;
        open = new ArrayList<>(entries);
    }

    boolean accepts(Fingerprint met) {
        found.add(met);
        int entry = open.indexOf(met);
        for (int index = 0; entry < 0 && index < open.size(); index++) {
            entry = open.get(index).covers(met) ? index : -1;
        }
        if (entry >= 0) {
            open.remove(entry);
            accepted++;
        }
        return entry >= 0;
    }

    AuditedItem item() {
        return item;
    }

    /** Every finding and problem that came up, accepted or not. */
    List<Fingerprint> found() {
        return found;
    }

    int accepted() {
        return accepted;
    }
}
