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
import sparkfit.facts.Form;
import sparkfit.facts.Job;
import sparkfit.facts.Origin;
import sparkfit.facts.Severity;
import sparkfit.facts.Unmodelled;
import sparkfit.spark.Key;

/** Turns the notes of every pass into findings: each topic once, with what the last pass shows became of it. */
final class Findings {
    /** A note as a pass first made it. */
    private record Seen(Note note, boolean afterReshaping) {}

    private final Job job;
    private final List<Round> rounds;
    private final Round last;
    private final Map<String, Change> changes;
    private final List<Seen> seen = new ArrayList<>();

    Findings(Job job, List<Round> rounds, Map<String, Change> changes) {
        this.job = job;
        this.rounds = rounds;
        this.changes = changes;
        last = rounds.get(rounds.size() - 1);
        Map<String, Severity> reported = new HashMap<>();
        boolean settled = false;
        boolean reshaped = false;
        for (Round round : rounds) {
            for (Note note : round.notes()) {
                Severity earlier = reported.get(note.topic());
                // Once a pass has seen the whole job, later ones add only what drove a change or stands in the way.
                if (note.shown()
                        && (earlier == null
                                || !earlier.atLeast(note.rule().severity())
                                || (round.edits().isEmpty() && isLeftOver(note)))
                        && (!settled || note.rule().steers())) {
                    seen.add(new Seen(note, reshaped));
                }
            }
            seen.forEach(each -> reported.merge(
                    each.note().topic(),
                    each.note().rule().severity(),
                    (one, other) -> one.atLeast(other) ? one : other));
            settled |= round.settled();
            reshaped |= !round.reshaped().isEmpty();
        }
        // Where two rules of one id speak of the same key, the milder says nothing new.
        seen.removeIf(each -> each.note().rule().severity() == Severity.INFO
                && reported.get(each.note().topic()) != Severity.INFO);
        // What holds neither of the job nor of its correction is not worth knowing.
        seen.removeIf(each -> !each.note().rule().steers() && isPassing(each.note()));
        seen.sort(Comparator.comparing(Seen::note, Note.WORST_FIRST));
    }

    private boolean isPassing(Note note) {
        return !speaksOf(rounds.get(0).notes(), note, Severity.INFO) && fixed(note);
    }

    /** A warning that outlives the error on the same topic. */
    private boolean isLeftOver(Note note) {
        return note.rule().steers()
                && seen.stream()
                        .map(Seen::note)
                        .noneMatch(other -> other.topic().equals(note.topic())
                                && other.rule().severity() == note.rule().severity());
    }

    List<Finding> ranked() {
        List<Finding> findings = new ArrayList<>();
        for (Seen each : seen) {
            Note note = each.note();
            boolean fixed = fixed(note);
            findings.add(new Finding(
                    note.rule().id(),
                    note.rule().severity(),
                    note.key(),
                    (each.afterReshaping() ? "With the corrected executors: " : "") + note.message(),
                    !note.rule().steers() ? "" : fixed ? fix(note) : obstacle(note),
                    origin(note),
                    fixed,
                    note.stakePercent()));
        }
        return List.copyOf(findings);
    }

    /** What the worst finding that was fixed says to watch, or the empty text. */
    String watch() {
        for (Seen each : seen) {
            LoadedRule rule = each.note().rule();
            if (rule.steers() && !rule.watch().isEmpty() && fixed(each.note())) {
                return rule.watch();
            }
        }
        return "";
    }

    private boolean fixed(Note note) {
        return last.starts() && !speaksOf(last.notes(), note, note.rule().severity());
    }

    private static boolean speaksOf(List<Note> notes, Note topic, Severity atLeast) {
        for (Note note : notes) {
            if (note.topic().equals(topic.topic()) && note.rule().severity().atLeast(atLeast)) {
                return true;
            }
        }
        return false;
    }

    private String fix(Note note) {
        String edits = describe(
                note.edits().isEmpty() ? List.of(note.key()) : note.edits().keySet());
        boolean reshapes =
                Decree.madeBy(note) || (note.shape() != null && note.edits().isEmpty());
        // One key of a shape that moves as a whole would be bad advice by itself.
        if (reshapes && last.shape() != null && shapeKeysChanged() > (edits.isEmpty() ? 0 : 1)) {
            return (last.shape().dynamic() && last.shape().countKnown() ? "Run up to " : "Run ") + last.shape() + ".";
        }
        return edits.isEmpty() ? "The other changes resolve it." : edits;
    }

    private int shapeKeysChanged() {
        Set<String> keys = new HashSet<>();
        for (Round round : rounds) {
            for (Edit edit : round.edits()) {
                if (edit.cause().shape() != null || Decree.madeBy(edit.cause())) {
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

    private String obstacle(Note note) {
        Config config = last.config();
        Stream<String> needed = note.shape() != null
                ? config.held().stream().map(Key::id).filter(Form.SHAPE_KEYS::contains)
                : Stream.concat(note.edits().keySet().stream(), Stream.of(note.key()));
        List<String> held = needed.filter(config::pins).distinct().toList();
        Optional<String> reason = Stream.concat(Stream.of(note.key()).filter(held::contains), held.stream())
                .map(job.form().held()::get)
                .filter(Objects::nonNull)
                .findFirst();
        if (job.form().flawAt(note.key()).isPresent()) {
            return "Not fixed: it needs a change by hand.";
        }
        if (!job.form().only().isEmpty()
                && !job.form().only().contains(note.rule().id())) {
            return "Not fixed: only other rules were asked for.";
        }
        if (reason.isPresent()) {
            return "Not fixed: " + reason.get() + ".";
        }
        if (!held.isEmpty()) {
            String how = job.pins().containsAll(held) ? " pinned." : " pinned or set by a team rule.";
            return "Not fixed: " + Template.list(held) + (held.size() == 1 ? " is" : " are") + how;
        }
        if (note.shape() != null && config.customResources()) {
            return "Not fixed: executors with GPUs or other resources keep their cores and count.";
        }
        if (!last.starts()) {
            return "Not fixed: no config starts on this cluster.";
        }
        if (Decree.madeBy(note)) {
            return "Not fixed: no such executor fits while each task keeps its memory.";
        }
        return last.notes().stream()
                .filter(left -> left.rule().is(note.rule()) && left.topic().equals(note.topic()))
                .flatMap(left -> left.veto().stream())
                .findFirst()
                .map(veto -> "Not fixed: the cure would be " + veto.shape() + ". " + veto.message())
                .orElse(
                        note.shape() == null
                                ? "Not fixed: it needs a change by hand."
                                : "Not fixed: no better shape fits while each task keeps its memory.");
    }

    private Origin origin(Note note) {
        Config config = rounds.get(0).config();
        return Optional.ofNullable(config.originOf(note.key()))
                .or(() -> job.form().flawAt(note.key()))
                .or(() -> config.unmodelled().stream()
                        .filter(part -> part.name().equals(note.key()))
                        .map(Unmodelled::origin)
                        .findFirst())
                .orElse(job.origin());
    }
}
