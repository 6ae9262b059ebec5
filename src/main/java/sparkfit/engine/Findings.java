package sparkfit.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sparkfit.facts.Config;
import sparkfit.facts.Job;
import sparkfit.facts.JobSource;
import sparkfit.facts.Origin;
import sparkfit.facts.Severity;
import sparkfit.facts.Unmodelled;
import sparkfit.rules.LoadedRule;
import sparkfit.rules.RuleHit;
import sparkfit.rules.Template;
import sparkfit.sizing.Edit;
import sparkfit.sizing.PassResult;
import sparkfit.sizing.TeamOverride;
import sparkfit.spark.Key;

/** Turns the notes of every pass into findings: each topic once, with what the last pass shows became of it. */
final class Findings {
    /** A note as a pass first made it. */
    private record Seen(RuleHit hit, boolean afterReshaping) {}

    private final Job job;
    private final List<PassResult> passes;
    private final PassResult last;
    private final Map<String, Change> changes;
    private final List<Seen> seen = new ArrayList<>();

    Findings(Job job, List<PassResult> passes, Map<String, Change> changes) {
        this.job = job;
        this.passes = passes;
        this.changes = changes;
        last = passes.get(passes.size() - 1);
        Map<String, Severity> reported = new HashMap<>();
        boolean settled = false;
        boolean reshaped = false;
        for (PassResult round : passes) {
            for (RuleHit hit : round.hits()) {
                Severity earlier = reported.get(hit.topic());
                // Once a pass has seen the whole job, later ones add only what drove a change or stands in the way.
                if (hit.shown()
                        && (earlier == null
                                || !earlier.atLeast(hit.rule().severity())
                                || (round.edits().isEmpty() && isLeftOver(hit)))
                        && (!settled || hit.rule().steers())) {
                    seen.add(new Seen(hit, reshaped));
                }
            }
            seen.forEach(each -> reported.merge(
                    each.hit().topic(),
                    each.hit().rule().severity(),
                    (one, other) -> one.atLeast(other) ? one : other));
            settled |= round.settled();
            reshaped |= !round.reshaped().isEmpty();
        }
        // Where two rules of one id speak of the same key, the milder says nothing new.
        seen.removeIf(each -> each.hit().rule().severity() == Severity.INFO
                && reported.get(each.hit().topic()) != Severity.INFO);
        // What holds neither of the job nor of its correction is not worth knowing.
        seen.removeIf(each -> !each.hit().rule().steers() && isPassing(each.hit()));
        seen.sort(Comparator.comparing(Seen::hit, RuleHit.WORST_FIRST));
    }

    private boolean isPassing(RuleHit hit) {
        return !speaksOf(passes.get(0).hits(), hit, Severity.INFO) && fixed(hit);
    }

    /** A warning that outlives the error on the same topic. */
    private boolean isLeftOver(RuleHit hit) {
        return hit.rule().steers()
                && seen.stream()
                        .map(Seen::hit)
                        .noneMatch(other -> other.topic().equals(hit.topic())
                                && other.rule().severity() == hit.rule().severity());
    }

    List<Finding> ranked() {
        List<Finding> findings = new ArrayList<>();
        for (Seen each : seen) {
            RuleHit hit = each.hit();
            boolean fixed = fixed(hit);
            findings.add(new Finding(
                    hit.rule().id(),
                    hit.rule().severity(),
                    hit.key(),
                    (each.afterReshaping() ? "With the corrected executors: " : "") + hit.message(),
                    !hit.rule().steers() ? "" : fixed ? fix(hit) : obstacle(hit),
                    origin(hit),
                    fixed,
                    hit.stakePercent()));
        }
        return List.copyOf(findings);
    }

    /** What the worst finding that was fixed says to watch, or the empty text. */
    String watch() {
        for (Seen each : seen) {
            LoadedRule rule = each.hit().rule();
            if (rule.steers() && !rule.watch().isEmpty() && fixed(each.hit())) {
                return rule.watch();
            }
        }
        return "";
    }

    private boolean fixed(RuleHit hit) {
        return last.starts() && !speaksOf(last.hits(), hit, hit.rule().severity());
    }

    private static boolean speaksOf(List<RuleHit> hits, RuleHit topic, Severity atLeast) {
        for (RuleHit hit : hits) {
            if (hit.topic().equals(topic.topic()) && hit.rule().severity().atLeast(atLeast)) {
                return true;
            }
        }
        return false;
    }

    private String fix(RuleHit hit) {
        String edits = describe(
                hit.edits().isEmpty() ? List.of(hit.key()) : hit.edits().keySet());
        boolean reshapes =
                TeamOverride.madeBy(hit) || (hit.shape() != null && hit.edits().isEmpty());
        // One key of a shape that moves as a whole would be bad advice by itself.
        if (reshapes && last.shape() != null && shapeKeysChanged() > (edits.isEmpty() ? 0 : 1)) {
            return (last.shape().dynamic() && last.shape().countKnown() ? "Run up to " : "Run ") + last.shape() + ".";
        }
        return edits.isEmpty() ? "The other changes resolve it." : edits;
    }

    private int shapeKeysChanged() {
        Set<String> keys = new HashSet<>();
        for (PassResult round : passes) {
            for (Edit edit : round.edits()) {
                if (edit.cause().shape() != null || TeamOverride.madeBy(edit.cause())) {
                    keys.add(edit.key());
                }
            }
        }
        return keys.size();
    }

    private String describe(Collection<String> keys) {
        List<String> set = new ArrayList<>();
        List<String> removed = new ArrayList<>();
        for (Change change : changes.values()) {
            if (keys.contains(change.key())) {
                (change.to() == null ? removed : set)
                        .add(change.key() + (change.to() == null ? "" : "=" + change.to()));
            }
        }
        if (set.isEmpty()) {
            return removed.isEmpty() ? "" : "Remove " + Template.list(removed) + ".";
        }
        return "Set " + Template.list(set) + (removed.isEmpty() ? "" : "; remove " + Template.list(removed)) + ".";
    }

    private String obstacle(RuleHit hit) {
        Config config = last.config();
        Stream<String> needed = hit.shape() != null
                ? config.held().stream().map(Key::id).filter(JobSource.SHAPE_KEYS::contains)
                : Stream.concat(hit.edits().keySet().stream(), Stream.of(hit.key()));
        List<String> held = needed.filter(config::pins).distinct().toList();
        Optional<String> reason = Stream.concat(Stream.of(hit.key()).filter(held::contains), held.stream())
                .map(job.source().held()::get)
                .filter(Objects::nonNull)
                .findFirst();
        if (job.source().mistakeAt(hit.key()).isPresent()) {
            return "Not fixed: it needs a change by hand.";
        }
        if (!job.source().only().isEmpty()
                && !job.source().only().contains(hit.rule().id())) {
            return "Not fixed: only other rules were asked for.";
        }
        if (reason.isPresent()) {
            return "Not fixed: " + reason.get() + ".";
        }
        if (!held.isEmpty()) {
            String how = job.pins().containsAll(held) ? " pinned." : " pinned or set by a team rule.";
            return "Not fixed: " + Template.list(held) + (held.size() == 1 ? " is" : " are") + how;
        }
        if (hit.shape() != null && config.customResources()) {
            return "Not fixed: executors with GPUs or other resources keep their cores and count.";
        }
        if (!last.starts()) {
            return "Not fixed: no config starts on this cluster.";
        }
        if (TeamOverride.madeBy(hit)) {
            return "Not fixed: no such executor fits while each task keeps its memory.";
        }
        return last.hits().stream()
                .filter(left -> left.rule().is(hit.rule()) && left.topic().equals(hit.topic()))
                .flatMap(left -> left.veto().stream())
                .findFirst()
                .map(veto -> "Not fixed: the cure would be " + veto.shape() + ". " + veto.message())
                .orElse(
                        hit.shape() == null
                                ? "Not fixed: it needs a change by hand."
                                : "Not fixed: no better shape fits while each task keeps its memory.");
    }

    private Origin origin(RuleHit hit) {
        Config config = passes.get(0).config();
        return Optional.ofNullable(config.originOf(hit.key()))
                .or(() -> job.source().mistakeAt(hit.key()))
                .or(() -> config.unmodelled().stream()
                        .filter(part -> part.name().equals(hit.key()))
                        .map(Unmodelled::origin)
                        .findFirst())
                .orElse(job.origin());
    }
}
