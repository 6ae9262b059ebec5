package sparkfit.fix;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sparkfit.engine.Advice;
import sparkfit.engine.Change;
import sparkfit.engine.Finding;
import sparkfit.facts.JobSource;
import sparkfit.facts.Severity;
import sparkfit.input.text.Reliance;
import sparkfit.spark.Key;

/**
 * Keeps the sizes of a job that others build on. Someone who sets only the heap would get it spread over more tasks if
 * the cores beside it grew, and someone who sets only the count would lose slots if they shrank.
 */
final class SharedSizes {
    /** The keys whose right values depend on each other. */
    private static final Set<String> KEYS = Stream.concat(
                    JobSource.SHAPE_KEYS.stream(),
                    Stream.of(Key.DYNAMIC, Key.SHUFFLE_PARTITIONS, Key.PARALLELISM, Key.INITIAL_PARTITIONS)
                            .map(Key::id))
            .collect(Collectors.toUnmodifiableSet());

    private SharedSizes() {}

    /** The keys that must stay in spite of this advice, each with the reason. */
    static Map<String, String> held(Advice advice, Reliance reliance) {
        Set<String> held = new HashSet<>(KEYS);
        List<Change> reshaped = advice.changes().stream()
                .filter(change -> JobSource.SHAPE_KEYS.contains(change.key()))
                .toList();
        if (reshaped.size() == 1
                && reliance.overridable().contains(reshaped.get(0).key())) {
            held.remove(reshaped.get(0).key());
        }
        advice.findings().stream()
                .filter(finding -> mayBeMended(finding, reliance))
                .forEach(finding -> held.remove(finding.key()));
        String byHand = reshaped.stream()
                .map(change -> change.to() == null ? "no " + change.key() : change.key() + "=" + change.to())
                .collect(Collectors.joining(", "));
        String reason = reliance.reason() + (byHand.isEmpty() ? "" : ". The advice is " + byHand);
        return held.stream().collect(Collectors.toMap(key -> key, key -> reason));
    }

    /** No job can rely on a value that causes an error, unless a caller may override the size that makes it one. */
    private static boolean mayBeMended(Finding finding, Reliance reliance) {
        return finding.severity() == Severity.ERROR
                && (reliance.overridable().isEmpty()
                        || reliance.overridable().contains(finding.key())
                        || finding.rule().equals("invalid-setting"));
    }
}
