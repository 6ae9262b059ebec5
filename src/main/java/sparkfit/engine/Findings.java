package sparkfit.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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

/** Turns the hits of all passes into findings, one for each topic. The last pass shows whether each was fixed. */
final class Findings {
    /** A hit, and whether an earlier pass had already changed the shape. */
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
        for (PassResult pass : passes) {
            for (RuleHit hit : pass.hits()) {
                Severity earlier = reported.get(hit.topic());
                // After a pass has run every stage, later passes add only errors and warnings.
                if (hit.shown()
                        && (earlier == null
                                || !earlier.atLeast(hit.rule().severity())
                                || (pass.edits().isEmpty() && isNewSeverity(hit)))
                        && (!settled || hit.rule().steers())) {
                    seen.add(new Seen(hit, reshaped));
                }
            }
            seen.forEach(each -> reported.merge(
                    each.hit().topic(),
                    each.hit().rule().severity(),
                    (one, other) -> one.atLeast(other) ? one : other));
            settled |= pass.settled();
            reshaped |= !pass.reshaped().isEmpty();
        }
        // An info adds nothing to an error or a warning on the same topic.
        seen.removeIf(each -> each.hit().rule().severity() == Severity.INFO
                && reported.get(each.hit().topic()) != Severity.INFO);
        // An info that is true of neither the written nor the corrected job would only confuse.
        seen.removeIf(each -> !each.hit().rule().steers() && onlyBetweenPasses(each.hit()));
        seen.sort(Comparator.comparing(Seen::hit, RuleHit.WORST_FIRST));
    }

    private boolean onlyBetweenPasses(RuleHit hit) {
        return !hasTopic(passes.get(0).hits(), hit, Severity.INFO) && fixed(hit);
    }

    /** True for a warning that remains after the error on the same topic was fixed. */
    private boolean isNewSeverity(RuleHit hit) {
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
                    !hit.rule().steers() ? "" : fixed ? fix(hit) : "Not fixed: " + whyNotFixed(hit),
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
        return last.starts() && !hasTopic(last.hits(), hit, hit.rule().severity());
    }

    private static boolean hasTopic(List<RuleHit> hits, RuleHit topic, Severity atLeast) {
        return hits.stream()
                .anyMatch(hit -> hit.topic().equals(topic.topic())
                        && hit.rule().severity().atLeast(atLeast));
    }

    private String fix(RuleHit hit) {
        String edits = describe(
                hit.edits().isEmpty() ? List.of(hit.key()) : hit.edits().keySet());
        boolean reshapes =
                TeamOverride.madeBy(hit) || (hit.shape() != null && hit.edits().isEmpty());
        // Where several keys of the shape change together, naming just one would be bad advice.
        if (reshapes && last.shape() != null && shapeKeysChanged() > (edits.isEmpty() ? 0 : 1)) {
            return (last.shape().dynamic() && last.shape().countKnown() ? "Run up to " : "Run ") + last.shape() + ".";
        }
        return edits.isEmpty() ? "The other changes resolve it." : edits;
    }

    private long shapeKeysChanged() {
        return passes.stream()
                .flatMap(pass -> pass.edits().stream())
                .filter(edit -> edit.cause().shape() != null || TeamOverride.madeBy(edit.cause()))
                .map(Edit::key)
                .distinct()
                .count();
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

    private String whyNotFixed(RuleHit hit) {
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
            return "it needs a change by hand.";
        }
        if (!job.source().only().isEmpty()
                && !job.source().only().contains(hit.rule().id())) {
            return "only other rules were asked for.";
        }
        if (reason.isPresent()) {
            return reason.get() + ".";
        }
        if (!held.isEmpty()) {
            String how = job.pins().containsAll(held) ? " pinned." : " pinned or set by a team rule.";
            return Template.list(held) + (held.size() == 1 ? " is" : " are") + how;
        }
        if (hit.shape() != null && config.customResources()) {
            return "executors with GPUs or other resources keep their cores and count.";
        }
        if (!last.starts()) {
            return "no config starts on this cluster.";
        }
        if (TeamOverride.madeBy(hit)) {
            return "no such executor fits while each task keeps its memory.";
        }
        return last.hits().stream()
                .filter(left -> left.rule().is(hit.rule()) && left.topic().equals(hit.topic()))
                .flatMap(left -> left.veto().stream())
                .findFirst()
                .map(veto -> "the cure would be " + veto.shape() + ". " + veto.message())
                .orElse(
                        hit.shape() == null
                                ? "it needs a change by hand."
                                : "no better shape fits while each task keeps its memory.");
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
