package sparkfit.sizing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Job;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Value;
import sparkfit.rules.RuleHit;
import sparkfit.spark.Secrets;

/** A job's settings as the rules edit them, and who may edit what: pins bind everyone, team rules bind built-in ones. */
public final class Edits {
    private static final Comparator<RuleHit> TEAM_FIRST =
            Comparator.comparing((RuleHit hit) -> !hit.rule().team()).thenComparing(RuleHit.WORST_FIRST);

    private final Job job;
    private final Set<String> teamKeys;
    private final Map<String, Edit> lastEdits = new LinkedHashMap<>();
    private final Set<String> postponed = new HashSet<>();
    private Map<String, Value> conf;
    private boolean overruled;

    /** Keys that team rules set are added to {@code teamKeys}. */
    Edits(Job job, Set<String> teamKeys) {
        this.job = job;
        this.teamKeys = teamKeys;
        conf = job.conf();
    }

    public Map<String, Value> conf() {
        return conf;
    }

    public Map<String, Edit> lastEdits() {
        return lastEdits;
    }

    /** The keys that built-in rules must leave alone. */
    Set<String> held() {
        if (teamKeys.isEmpty()) {
            return job.pins();
        }
        Set<String> held = new HashSet<>(job.pins());
        held.addAll(teamKeys);
        return held;
    }

    /** Whether a team rule undid a built-in one, whose other edits may then no longer be right. */
    boolean overruled() {
        return overruled;
    }

    /** The edits of those notes that can be applied whole. Of two built-in rules the second waits for the next pass. */
    List<Edit> admit(List<RuleHit> hits) {
        List<RuleHit> editing = new ArrayList<>(hits);
        editing.removeIf(hit -> !hit.drivesEdits());
        editing.sort(TEAM_FIRST);
        Map<String, Edit> admitted = new LinkedHashMap<>();
        for (RuleHit hit : editing) {
            List<Edit> edits = Edit.askedFor(hit);
            if (edits.stream().allMatch(edit -> allowed(edit, admitted.get(edit.key())))) {
                edits.forEach(edit -> admitted.putIfAbsent(edit.key(), edit));
            }
        }
        return new ArrayList<>(admitted.values());
    }

    /** Applies the edits in order, and returns those that changed something. */
    List<Edit> apply(List<Edit> edits) {
        List<Edit> applied = new ArrayList<>();
        for (Edit edit : edits) {
            if (changes(edit)) {
                // Earlier passes keep the settings that they saw.
                conf = applied.isEmpty() ? new LinkedHashMap<>(conf) : conf;
                make(edit, conf);
                remember(edit);
                applied.add(edit);
            }
        }
        return applied;
    }

    /** The settings as these edits would leave them. */
    Map<String, Value> preview(List<Edit> edits) {
        Map<String, Value> edited = new LinkedHashMap<>(conf);
        edits.forEach(edit -> make(edit, edited));
        return edited;
    }

    private void make(Edit edit, Map<String, Value> settings) {
        if (edit.value().isEmpty()) {
            settings.remove(edit.key());
        } else {
            Value written = job.conf().get(edit.key());
            settings.put(edit.key(), new Value(edit.value().get(), written == null ? job.origin() : written.origin()));
        }
    }

    /** Notes that a team rule wanted these edits before any other rule changed their keys. */
    void postpone(List<Edit> edits) {
        edits.stream().filter(edit -> changes(edit) && !undoes(edit)).forEach(edit -> postponed.add(edit.key()));
    }

    /** Whether the edit takes back what an earlier pass did to a key that its rule had no quarrel with. */
    boolean undoes(Edit edit) {
        return lastEdits.containsKey(edit.key()) && !postponed.contains(edit.key());
    }

    private void remember(Edit edit) {
        if (setByTeam(edit) && teamKeys.add(edit.key())) {
            overruled |= undoes(edit);
        }
        lastEdits.put(edit.key(), edit);
    }

    /** A new shape that answers a team's limit is the engine's choice, and binds no later pass. */
    private static boolean setByTeam(Edit edit) {
        return edit.rule().team() && edit.cause().edits().containsKey(edit.key());
    }

    boolean changes(Edit edit) {
        return !edit.value().equals(Optional.ofNullable(conf.get(edit.key())).map(Value::text));
    }

    private boolean allowed(Edit edit, @Nullable Edit rival) {
        boolean uncontested = rival == null || rival.value().equals(edit.value());
        if (!changes(edit) && (uncontested || edit.rule().team())) {
            return true;
        }
        if (edit.rule().team()) {
            refuseConflict(edit, rival);
            refuseConflict(edit, lastEdits.get(edit.key()));
            return !job.pins().contains(edit.key());
        }
        return !held().contains(edit.key()) && uncontested;
    }

    private static void refuseConflict(Edit edit, @Nullable Edit other) {
        if (other != null
                && setByTeam(other)
                && !other.rule().is(edit.rule())
                && !other.value().equals(edit.value())) {
            throw new ProblemException(
                    edit.rule().origin(),
                    edit.rule().title() + " " + action(edit) + ", but "
                            + other.rule().title() + " (" + other.rule().origin() + ") " + action(other));
        }
    }

    private static String action(Edit edit) {
        return edit.value()
                .map(text -> "sets " + edit.key() + " to " + Secrets.shown(edit.key(), text))
                .orElse("removes " + edit.key());
    }
}
