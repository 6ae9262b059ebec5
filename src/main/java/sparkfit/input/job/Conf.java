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
import java.util.regex.Pattern;
import java.util.stream.Stream;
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

/** A job's settings as a reader meets them, lowest precedence first: each with its line, its place and what is unknown. */
public final class Conf {
    /** What options that cannot be read are most likely to set. */
    private static final List<Key> LIKELY_HIDDEN =
            List.of(Key.HEAP, Key.CORES, Key.INSTANCES, Key.CORES_MAX, Key.OVERHEAD, Key.SHUFFLE_PARTITIONS);

    /** The families of keys that tell a cluster manager what to start, and where. */
    private static final Pattern SCHEDULING = Pattern.compile(
            "spark\\.(executor|driver|task|kubernetes|yarn|mesos|dynamicAllocation|dataproc|emr-serverless)\\.");

    /** The members of those families that only pass on files, names or credentials. */
    private static final Pattern PASSED_ON = Pattern.compile(
            "Env\\.|\\.(extraClassPath|extraLibraryPath|extraJavaOptions"
                    + "|userClassPathFirst|host|port|bindAddress|maxFailures|maxAppAttempts|keytab|principal|queue|tags|jars|archive"
                    + "|dist|submit|submission|security|authenticate|container|secrets|secretKeyRef|file|podNamePrefix)\\b");

    private final Map<String, Value> values = new LinkedHashMap<>();
    private final Map<String, EditSite> slots = new HashMap<>();
    private final Set<String> unknown = new LinkedHashSet<>();
    private final List<Origin> lines = new ArrayList<>();
    private final Set<String> overridable = new TreeSet<>();
    private final Map<String, Unmodelled> unknownParts = new LinkedHashMap<>();
    private final Set<Key> hiddenKeys = EnumSet.noneOf(Key.class);
    private @Nullable Value hidden;
    private @Nullable Reliance reliance;

    /** Sets a key over any earlier value. Its line is that of the value or, where that is unknown, {@code at}. */
    public void set(String key, Text value, Origin at, EditSite slot) {
        boolean known = value.known();
        set(key, new Value(value.toString(), known && !value.isEmpty() ? value.origin() : at), slot);
        if (!known) {
            unknown.add(key);
            unknownPart(key, value, at).ifPresent(part -> unknownParts.put(key, part));
        } else if (JobSource.SHAPE_KEYS.contains(key) && value.overridable()) {
            overridable.add(key);
        }
    }

    /** Sets a key to a value that is not written as such. */
    public void set(String key, Value value, EditSite slot) {
        values.put(key, value);
        lines.add(value.origin());
        Scalars.checkSettings(values.size(), value.origin());
        slots.put(key, slot);
        unknown.remove(key);
        overridable.remove(key);
        unknownParts.remove(key);
    }

    /** A key that sizes nothing may still choose the nodes, or give the JVM options that go with its heap. */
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
    public void hide(String written, Origin at) {
        hideNamed(shown(written), at);
    }

    /** As {@link #hide}, under a name that holds no value and so is shown as it is. */
    public void hideNamed(String name, Origin at) {
        hideNamed(name, at, LIKELY_HIDDEN);
    }

    /** For something that is likely to set only these keys. */
    public void hideNamed(String name, Origin at, Collection<Key> likely) {
        hidden = hidden == null ? new Value(name, at) : hidden;
        hiddenKeys.addAll(likely);
    }

    /** Whether some of the job's options cannot be read. */
    public boolean incomplete() {
        return hidden != null;
    }

    public void reliedOn(Reliance why) {
        reliance = why;
    }

    /** What keeps the job's sizes from being edited together, if anything does. */
    Optional<Reliance> reliance() {
        if (hidden != null) {
            return Optional.of(
                    new Reliance(hidden.text() + " cannot be read, and may set some sizes too", overridable));
        }
        if (reliance != null || overridable.isEmpty()) {
            return Optional.ofNullable(reliance);
        }
        return Optional.of(new Reliance(
                "a caller may give its own " + String.join(" or ", overridable) + ", which the other sizes must suit",
                overridable));
    }

    /** These settings stand for an equal call's too. A value that each call gives by itself cannot be edited for both. */
    public void standFor(Conf twin) {
        lines.addAll(twin.lines);
        overridable.addAll(twin.overridable);
        reliance = reliance == null ? twin.reliance : reliance;
        values.forEach((key, value) -> {
            if (!value.equals(twin.values.get(key))) {
                slots.put(key, EditSite.fixed("several calls give it"));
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

    /** Whether a key bears on sizing, or was meant to. */
    public static boolean sizing(String key) {
        return Key.named(key) != null || OtherKeys.intended(key) != null;
    }

    /** Whether a key bears neither on size nor on placement. */
    public static boolean harmless(String key) {
        return !sizing(key)
                && (!SCHEDULING.matcher(key).lookingAt()
                        || PASSED_ON.matcher(key).find());
    }

    /** Whether a key with this start is harmless, however it goes on. */
    public static boolean harmlessStart(String start) {
        return harmless(start)
                && Stream.of(Key.values()).noneMatch(key -> key.id().startsWith(start));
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
        if (defaults.hidden != null) {
            hideNamed(defaults.hidden.text(), defaults.hidden.origin(), defaults.hiddenKeys);
        }
        defaults.values.forEach((key, value) -> {
            if (defaults.unknown.contains(key) && sizing(key) && !has(key)) {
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

    public Map<String, EditSite> slots() {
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
                    .filter(hiddenKeys::contains)
                    .filter(key -> key != otherCount && !(key == Key.OVERHEAD && has(Key.OLD_OVERHEAD.id())))
                    .map(Key::id)
                    .filter(key -> !has(key))
                    .toList();
            if (!keys.isEmpty()) {
                unresolved.add(new Unresolved(keys, hidden.text(), true, hidden.origin()));
            }
        }
        return unresolved;
    }

    /** What is unknown beside the sizing values. Options that cannot be read may select nodes, even if they size nothing. */
    public List<Unmodelled> unmodelled() {
        List<Unmodelled> parts = new ArrayList<>(unknownParts.values());
        if (hidden != null && unresolved().stream().noneMatch(Unresolved::options)) {
            parts.add(Unmodelled.placement(hidden.text(), hidden.origin()));
        }
        return parts;
    }

    private static String shown(String written) {
        return StringUtils.abbreviate(Secrets.shownAsFigure(StringUtils.normalizeSpace(written)), 80);
    }
}
