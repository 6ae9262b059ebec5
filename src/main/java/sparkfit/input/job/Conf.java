package sparkfit.input.job;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Origin;
import sparkfit.facts.Unresolved;
import sparkfit.facts.Value;
import sparkfit.input.text.Slot;
import sparkfit.input.text.Text;
import sparkfit.input.tree.Scalars;
import sparkfit.spark.Key;
import sparkfit.spark.Manager;
import sparkfit.spark.Master;
import sparkfit.spark.OtherKeys;
import sparkfit.spark.Secrets;

/** A job's settings as a reader meets them, lowest precedence first: each with its line, its place and what is unknown. */
public final class Conf {
    /** What options that cannot be read are most likely to set. */
    private static final List<Key> LIKELY_HIDDEN =
            List.of(Key.HEAP, Key.CORES, Key.INSTANCES, Key.CORES_MAX, Key.OVERHEAD, Key.SHUFFLE_PARTITIONS);

    private final Map<String, Value> values = new LinkedHashMap<>();
    private final Map<String, Slot> slots = new HashMap<>();
    private final Set<String> unknown = new LinkedHashSet<>();
    private final List<Origin> lines = new ArrayList<>();
    private @Nullable Value hidden;

    /** Sets a key over any earlier value. Its line is that of the value or, where that is unknown, {@code at}. */
    public void set(String key, Text value, Origin at, Slot slot) {
        boolean known = value.known();
        set(
                key,
                new Value(
                        value.toString(),
                        known && !value.isEmpty() ? value.letter(0).origin() : at),
                slot);
        if (!known) {
            unknown.add(key);
        }
    }

    /** Sets a key to a value that is not written as such. */
    public void set(String key, Value value, Slot slot) {
        values.put(key, value);
        lines.add(value.origin());
        Scalars.checkSettings(values.size(), value.origin());
        slots.put(key, slot);
        unknown.remove(key);
    }

    /** Notes options that cannot be read, and may set any key that is not stated. */
    public void hide(String written, Origin at) {
        hidden = hidden == null ? new Value(written, at) : hidden;
    }

    public boolean has(String key) {
        return values.containsKey(key);
    }

    /** The key's value, if it has one that is known. */
    public Optional<String> known(String key) {
        return Optional.ofNullable(unknown.contains(key) ? null : values.get(key))
                .map(value -> value.text().trim());
    }

    /** Whether a key bears on sizing, or was meant to. */
    public static boolean sizing(String key) {
        return Key.named(key) != null || OtherKeys.intended(key) != null;
    }

    /** With any unknown part as it is written, since its start still names the manager. */
    public Master master() {
        Value value = values.get(Master.KEY);
        return new Master(value == null ? "" : value.text().trim());
    }

    /** The deploy mode that Spark's own keys state. */
    public Optional<String> deployMode() {
        return known(Master.DEPLOY_MODE_KEY).or(master()::deployMode);
    }

    /** Takes over the defaults that are unknown, and counts the lines of all as read. */
    void inherit(Conf defaults) {
        lines.addAll(defaults.lines);
        defaults.values.forEach((key, value) -> {
            if (defaults.unknown.contains(key) && sizing(key) && !has(key)) {
                set(key, value, Slot.fixed("it is the cluster's"));
                unknown.add(key);
            }
        });
    }

    public Map<String, Value> values() {
        return values;
    }

    /** Where values were set, overridden ones included. */
    List<Origin> lines() {
        return lines;
    }

    public Map<String, Slot> slots() {
        return slots;
    }

    public List<Unresolved> unresolved() {
        List<Unresolved> unresolved = new ArrayList<>();
        values.forEach((key, value) -> {
            if (unknown.contains(key) && sizing(key)) {
                unresolved.add(new Unresolved(List.of(key), shown(value.text()), false, value.origin()));
            }
        });
        if (hidden != null) {
            Key otherCount =
                    master().manager().filter(Manager::handsOutCores).isPresent() ? Key.INSTANCES : Key.CORES_MAX;
            List<String> keys = LIKELY_HIDDEN.stream()
                    .filter(key -> key != otherCount && !(key == Key.OVERHEAD && has(Key.OLD_OVERHEAD.id())))
                    .map(Key::id)
                    .filter(key -> !has(key))
                    .toList();
            if (!keys.isEmpty()) {
                unresolved.add(new Unresolved(keys, shown(hidden.text()), true, hidden.origin()));
            }
        }
        return unresolved;
    }

    private static String shown(String written) {
        return StringUtils.abbreviate(Secrets.shownAsFigure( StringUtils.normalizeSpace(written)), 80);
    }
}
