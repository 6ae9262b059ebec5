package sparkfit.audit;

import java.util.Comparator;
import sparkfit.engine.Finding;
import sparkfit.facts.Severity;

/**
 * What identifies a finding or a problem within its {@link AuditedItem}. Lines and messages are no part of it.
 *
 * @param job empty for a problem with the whole file, and for runs
 * @param rule empty for a problem
 */
record Fingerprint(String job, String rule, String key, Severity severity) {
    static final Comparator<Fingerprint> ORDER = Comparator.comparing(Fingerprint::job)
            .thenComparing(Fingerprint::rule)
            .thenComparing(Fingerprint::key)
            .thenComparing(Fingerprint::severity);

    static Fingerprint of(String job, Finding finding) {
        return new Fingerprint(job, finding.rule(), finding.key(), finding.severity());
    }

    static Fingerprint ofProblem(String job) {
        return new Fingerprint(job, "", "", Severity.ERROR);
    }

    boolean isProblem() {
        return rule.isEmpty();
    }

    /** A finding that has grown worse is a new one. */
    boolean covers(Fingerprint found) {
        return job.equals(found.job)
                && rule.equals(found.rule)
                && key.equals(found.key)
                && severity.atLeast(found.severity);
    }
}
