package sparkfit.engine;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sparkfit.facts.Job;
import sparkfit.facts.JobSource;
import sparkfit.facts.Origin;
import sparkfit.facts.Severity;
import sparkfit.facts.Unmodelled;
import sparkfit.facts.Unresolved;
import sparkfit.facts.Value;
import sparkfit.rules.JobOnCluster;
import sparkfit.rules.Template;
import sparkfit.spark.Key;
import sparkfit.spark.Secrets;

/**
 * Advises on a job with unknown values. Each gets a small and a large stand-in, and only what is the same under both is
 * kept. The executors of a job with a local master are unknown in this sense: their settings decide nothing.
 */
final class StandIns {
    private final JobOnCluster subject;
    private final Job job;
    private final Map<String, Origin> unknown = new LinkedHashMap<>();

    private StandIns(JobOnCluster subject) {
        this.subject = subject;
        job = subject.job();
        job.source().unresolved().forEach(each -> each.keys().forEach(key -> unknown.put(key, each.origin())));
        job.source().unmodelled().forEach(each -> each.keys().forEach(key -> unknown.putIfAbsent(key, each.origin())));
        if (job.local()) {
            LocalJob.EXECUTOR_KEYS.forEach(key -> unknown.putIfAbsent(key, job.origin()));
        }
    }

    static Advice advise(JobOnCluster subject, boolean traced) {
        StandIns standIns = new StandIns(subject);
        return standIns.unknown.isEmpty() ? NativeJob.advise(subject, traced) : standIns.run(traced);
    }

    private Advice run(boolean traced) {
        String reason = job.local()
                ? "a local master starts no executors"
                : "the correction depends on "
                        + Template.list(Stream.concat(
                                        job.source().unresolved().stream().map(Unresolved::text),
                                        job.source().unmodelled().stream()
                                                .filter(Unmodelled::size)
                                                .map(Unmodelled::name))
                                .distinct()
                                .toList());
        Set<String> held = new HashSet<>(JobSource.tiedTo(unknown.keySet()));
        // A value that Spark refuses may still be respelt.
        subject.config(job.conf(), Set.of()).entries().stream()
                .filter(entry -> entry.repair() != null && !unknown.containsKey(entry.key()))
                .forEach(entry -> held.remove(entry.key()));
        while (true) {
            Advice small = NativeJob.advise(filled(false, held, reason), traced);
            Advice large = NativeJob.advise(filled(true, held, reason), false);
            if (!small.starts() || !large.starts() || !held.addAll(JobSource.tiedTo(disputed(small, large)))) {
                return common(small, large, reason);
            }
        }
    }

    private JobOnCluster filled(boolean large, Set<String> held, String reason) {
        StandInValues values = new StandInValues(subject.rules().policy(), large);
        Map<String, Value> conf = new LinkedHashMap<>(job.conf());
        unknown.forEach((name, origin) -> conf.put(name, new Value(values.of(name), origin)));
        Job filled = job.withConf(conf).holding(held, reason);
        return job.local() ? new LocalJob(subject).around(filled, large) : subject.with(filled);
    }

    /** The keys that are changed under one set only, or for a reason that depends on the set. */
    private static Set<String> disputed(Advice small, Advice large) {
        return Stream.concat(small.changes().stream(), large.changes().stream())
                .filter(change -> !makes(small, change)
                        || !makes(large, change)
                        || shared(small, large).noneMatch(finding -> explains(finding, change)))
                .map(Change::key)
                .collect(Collectors.toSet());
    }

    private static Stream<Finding> shared(Advice small, Advice large) {
        return small.findings().stream()
                .filter(finding -> large.findings().stream()
                        .anyMatch(other -> other.rule().equals(finding.rule())
                                && other.message().equals(finding.message())));
    }

    /** Where neither set gets an executor, the error holds too. But its figures are the stand-ins', so its rule's summary speaks for it. */
    private Stream<Finding> errorsInOtherWords(Advice small, Advice large) {
        boolean noneStarts = Objects.equals(small.now().placed(), 0L)
                && Objects.equals(large.now().placed(), 0L);
        return small.findings().stream()
                .filter(error -> noneStarts && error.severity() == Severity.ERROR && !unknown.containsKey(error.key()))
                .filter(error -> large.findings().stream().anyMatch(error::sameTopicAs))
                .filter(error -> shared(small, large).noneMatch(error::sameTopicAs))
                .map(error ->
                        error.reworded(subject.rules().summaryOf(error.rule()) + ", whatever the unknown values are."));
    }

    private static boolean explains(Finding finding, Change change) {
        return finding.rule().equals(change.rule()) && finding.severity() != Severity.INFO;
    }

    private static boolean makes(Advice advice, Change change) {
        return advice.changes().stream()
                .anyMatch(each -> each.key().equals(change.key()) && Objects.equals(each.to(), change.to()));
    }

    private Advice common(Advice small, Advice large, String reason) {
        boolean agreed =
                small.starts() && large.starts() && disputed(small, large).isEmpty();
        List<Finding> findings = Stream.concat(errorsInOtherWords(small, large), shared(small, large))
                .map(finding -> finding.fixed() && !agreed ? finding.leftBecause(reason) : finding)
                .sorted(Comparator.comparing(Finding::severity))
                .toList();
        List<Change> changes = !agreed
                ? List.of()
                : small.changes().stream()
                        .map(change -> large.changes().contains(change)
                                ? change
                                : change.because("It holds whatever the unknown values are."))
                        .toList();
        boolean starts = agreed || findings.stream().noneMatch(finding -> finding.severity() == Severity.ERROR);
        Map<String, String> conf = new LinkedHashMap<>();
        if (agreed) {
            conf.putAll(small.conf());
        } else if (starts) {
            job.conf().forEach((key, value) -> conf.put(key, Secrets.shown(key, value.text())));
            conf.keySet().removeIf(key -> Key.named(key) == null);
        }
        conf.keySet().removeAll(unknown.keySet());
        if (job.local()) {
            conf.remove(Key.DYNAMIC.id());
        }
        Figures now =
                job.local() ? new LocalJob(subject).figures() : small.now().sharedWith(large.now());
        Figures advised = !agreed || job.local() ? now : small.advised().sharedWith(large.advised());
        return new Advice(
                job,
                subject.cluster(),
                findings,
                starts,
                changes,
                Collections.unmodifiableMap(conf),
                null,
                null,
                now,
                starts ? advised : Figures.of(null),
                null,
                small.assumptions(),
                agreed ? small.watch() : "",
                small.trace());
    }
}
