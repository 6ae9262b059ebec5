package sparkfit.spark;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/** The values that one deployment of Spark takes from a job's settings. Immutable, and cheap to vary. */
@SuppressWarnings("EnumOrdinal") // Thousands of variants are tried a second; an array copy is the cheapest way.
public final class Settings {
    private static final int KEY_COUNT = Key.values().length;

    private final Deployment deployment;
    private final double[] values;
    private final Set<Key> superseded;

    private Settings(Deployment deployment, double[] values, Set<Key> superseded) {
        this.superseded = superseded;
        this.deployment = deployment;
        this.values = values;
    }

    /** Keeps the values that this deployment reads, with deprecated keys under their successors. */
    public static Settings of(Map<Key, Reading> readings, Deployment deployment) {
        double[] values = new double[KEY_COUNT];
        Arrays.fill(values, Double.NaN);
        Set<Key> superseded = EnumSet.noneOf(Key.class);
        readings.forEach((key, reading) -> {
            Key successor = key.successor();
            if (successor != null && readings.containsKey(successor)) {
                superseded.add(key);
            } else if (Ignored.by(deployment, key) == null) {
                values[(successor == null ? key : successor).ordinal()] = reading.value();
            }
        });
        return new Settings(deployment, values, superseded);
    }

    public Deployment deployment() {
        return deployment;
    }

    public boolean states(Key key) {
        return !Double.isNaN(values[key.ordinal()]);
    }

    /** Whether this deprecated key stands beside its successor, so that Spark never reads it. */
    boolean supersedes(Key key) {
        return superseded.contains(key);
    }

    /** The stated value or Spark's default; NaN where there is neither. */
    public double number(Key key) {
        return states(key) ? values[key.ordinal()] : key.defaultIn(deployment.version());
    }

    public long whole(Key key) {
        return (long) number(key);
    }

    public boolean flag(Key key) {
        return number(key) == 1;
    }

    /** Whether the other settings state the same value for the key, or neither states one. */
    public boolean agreesWith(Settings other, Key key) {
        return Double.compare(values[key.ordinal()], other.values[key.ordinal()]) == 0;
    }

    Editor edit(Set<Key> pinned) {
        return new Editor(new Settings(deployment, values.clone(), superseded), pinned);
    }

    /** Changes a copy of the settings, but never a pinned key. */
    record Editor(Settings result, Set<Key> pinned) {
        void state(Key key, double value) {
            if (!pinned.contains(key)) {
                result.values[key.ordinal()] = value;
            }
        }

        /** Leaves the key unstated where its default already gives the value. */
        void ensure(Key key, double value) {
            if (result.number(key) != value) {
                state(key, value);
            }
        }

        void scale(Key key, long numerator, long denominator) {
            if (result.states(key) && numerator != denominator) {
                state(key, Math.ceil(result.number(key) * numerator / denominator));
            }
        }

        void limit(Key key, long most) {
            if (result.states(key) && result.number(key) > most) {
                state(key, (double) most);
            }
        }
    }
}
