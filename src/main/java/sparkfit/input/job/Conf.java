package sparkfit.input.job;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.JobSource;
import sparkfit.facts.Origin;
import sparkfit.facts.Unmodelled;
import sparkfit.facts.Unresolved;
import sparkfit.facts.Value;
import sparkfit.input.text.EditSite;
import sparkfit.input.text.Reliance;
import sparkfit.input.text.Text;
import sparkfit.input.tree.Scalars;
import sparkfit.spark.JavaOptions;
import sparkfit.spark.Key;
import sparkfit.spark.Manager;
import sparkfit.spark.Master;
import sparkfit.spark.OtherKeys;
import sparkfit.spark.PlacementKeys;
import sparkfit.spark.Secrets;
import sparkfit.spark.Tie;

/** A job's settings, in the order in which a reader meets them. A later value overrides an earlier one. */
public final class Conf {
    /** The keys that unread options are most likely to set. */
    private static final List<Key> LIKELY_UNREAD =
            List.of(Key.HEAP, Key.CORES, Key.INSTANCES, Key.CORES_MAX, Key.OVERHEAD, Key.SHUFFLE_PARTITIONS);

    private final Map<String, Value> values = new LinkedHashMap<>();
    private final Map<String, EditSite> editSites = new HashMap<>();
    private final Set<String> unknown = new LinkedHashSet<>();
    private final List<Origin> lines = new ArrayList<>();
    private final Set<String> overridable = new TreeSet<>();
    private final Map<String, Unmodelled> unknownParts = new LinkedHashMap<>();
    private final Set<Key> unreadKeys = EnumSet.noneOf(Key.class);
    private @Nullable Value unread;
    private @Nullable Reliance reliance;

    /** Sets a key over any earlier value. Its line is that of the value or, where that is unknown, {@code at}. */
    public void set(String key, Text value, Origin at, EditSite editSite) {
        boolean known = value.known();
        set(key, new Value(value.toString(), known && !value.isEmpty() ? value.origin() : at), editSite);
        if (!known) {
            unknown.add(key);
            unknownPart(key, value, at).ifPresent(part -> unknownParts.put(key, part));
        } else if (JobSource.SHAPE_KEYS.contains(key) && value.overridable()) {
            overridable.add(key);
        }
    }

    /** Sets a key to a value that is not written as such. */
    public void set(String key, Value value, EditSite editSite) {
        values.put(key, value);
        lines.add(value.origin());
        Scalars.checkSettings(values.size(), value.origin());
        editSites.put(key, editSite);
        unknown.remove(key);
        overridable.remove(key);
        unknownParts.remove(key);
    }

    /** An unknown value matters even for a key that is no size, if it selects nodes or may hold JVM memory flags. */
    private static Optional<Unmodelled> unknownPart(String key, Text value, Origin at) {
        if (PlacementKeys.selectsNodes(key)) {
            return Optional.of(Unmodelled.placement(key, at));
        }
        boolean hidesOptions =
                Tie.of(key) == Tie.JAVA_OPTIONS && value.split(" ").stream().anyMatch(Conf::mayBeAnyJvmOption);
        return hidesOptions ? Optional.of(Unmodelled.tie(key, at)) : Optional.empty();
    }

    private static boolean mayBeAnyJvmOption(Text word) {
        return !word.known() && (!word.first().known() || JavaOptions.namesSize(word.toString()));
    }

    /** Notes options that cannot be read. They may set any key, override a stated one, or select nodes. */
    public void unreadOptions(String written, Origin at) {
        unreadOptionsNamed(shown(written), at);
    }

    /** Notes unread options under a name that holds no secret, such as that of a flag. */
    public void unreadOptionsNamed(String name, Origin at) {
        unreadOptionsNamed(name, at, LIKELY_UNREAD);
    }

    /** The same, where the options are likely to set only these keys. */
    public void unreadOptionsNamed(String name, Origin at, Collection<Key> likely) {
        unread = unread == null ? new Value(name, at) : unread;
        unreadKeys.addAll(likely);
    }

    /** Whether some of the job's options cannot be read. */
    public boolean incomplete() {
        return unread != null;
    }

    public void reliedOn(Reliance why) {
        reliance = why;
    }

    /** Why the job's sizes must not be edited together, if there is a reason. */
    Optional<Reliance> reliance() {
        if (unread != null) {
            return Optional.of(
                    new Reliance(unread.text() + " cannot be read, and may set some sizes too", overridable));
        }
        if (reliance != null || overridable.isEmpty()) {
            return Optional.ofNullable(reliance);
        }
        return Optional.of(new Reliance(
                "a caller may give its own " + String.join(" or ", overridable) + ", which the other sizes must suit",
                overridable));
    }

    /** Merges in another run of the same command. A value that each run takes from another place cannot be edited. */
    public void mergeRepeated(Conf repeated) {
        lines.addAll(repeated.lines);
        overridable.addAll(repeated.overridable);
        reliance = reliance == null ? repeated.reliance : reliance;
        values.forEach((key, value) -> {
            if (!value.equals(repeated.values.get(key))) {
                editSites.put(key, EditSite.fixed("several calls give it"));
            }
        });
    }

    public boolean has(String key) {
        return values.containsKey(key);
    }

    /** The key's value, if it has one that is known. */
    public Optional<String> known(String key) {
        return Optional.ofNullable(unknown.contains(key) ? null : values.get(key))
                .map(value -> value.text().trim());
    }

    /** The master, even if a part of it is unknown. Its start, such as {@code k8s://}, still names the manager. */
    public Master master() {
        Value value = values.get(Master.KEY);
        return new Master(value == null ? "" : value.text().trim());
    }

    /** The deploy mode that Spark's own keys state. */
    public Optional<String> deployMode() {
        return known(Master.DEPLOY_MODE_KEY).or(master()::deployMode);
    }

    /** A default of the cluster that is unknown becomes an unknown value of the job, unless the job sets that key. */
    void inherit(Conf defaults) {
        lines.addAll(defaults.lines);
        if (defaults.unread != null) {
            unreadOptionsNamed(defaults.unread.text(), defaults.unread.origin(), defaults.unreadKeys);
        }
        defaults.values.forEach((key, value) -> {
            if (defaults.unknown.contains(key) && OtherKeys.isSizing(key) && !has(key)) {
                set(key, value, EditSite.fixed("it is the cluster's"));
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

    public Map<String, EditSite> editSites() {
        return editSites;
    }

    public List<Unresolved> unresolved() {
        List<Unresolved> unresolved = new ArrayList<>();
        values.forEach((key, value) -> {
            if (unknown.contains(key) && OtherKeys.isSizing(key)) {
                unresolved.add(new Unresolved(List.of(key), shown(value.text()), false, value.origin()));
            }
        });
        if (unread != null) {
            Key otherCount =
                    master().manager().filter(Manager::handsOutCores).isPresent() ? Key.INSTANCES : Key.CORES_MAX;
            List<String> keys = LIKELY_UNREAD.stream()
                    .filter(unreadKeys::contains)
                    .filter(key -> key != otherCount && !(key == Key.OVERHEAD && has(Key.OLD_OVERHEAD.id())))
                    .map(Key::id)
                    .filter(key -> !has(key))
                    .toList();
            if (!keys.isEmpty()) {
                unresolved.add(new Unresolved(keys, unread.text(), true, unread.origin()));
            }
        }
        return unresolved;
    }

    /** The unknown parts that are no sizing values. Unread options count, since they may select nodes. */
    public List<Unmodelled> unmodelled() {
        List<Unmodelled> parts = new ArrayList<>(unknownParts.values());
        if (unread != null && unresolved().stream().noneMatch(Unresolved::options)) {
            parts.add(Unmodelled.placement(unread.text(), unread.origin()));
        }
        return parts;
    }

    private static String shown(String written) {
        return StringUtils.abbreviate(Secrets.shownAsFigure(StringUtils.normalizeSpace(written)), 80);
    }
}
