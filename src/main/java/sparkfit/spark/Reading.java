package sparkfit.spark;

import org.jspecify.annotations.Nullable;

/**
 * What Spark makes of one written value.
 *
 * @param value the value read; after a refusal, what was plainly meant, or NaN
 * @param refusal why Spark would not start with it, as a clause
 */
public record Reading(double value, @Nullable String refusal) {
    /** Spark refuses a smaller heap, for the driver and for executors. */
    public static final long MIN_HEAP_MIB = 450;

    /** A heap that always starts. Spark checks the size that the JVM reports, which can be a tenth under -Xmx. */
    public static final long SAFE_HEAP_MIB = 512;

    public static Reading of(Key key, String text, Deployment deployment) {
        double value = read(key, text, deployment.version());
        if (Double.isNaN(value)) {
            double meant = key.syntax().guess(text);
            return new Reading(
                    key.range().holds(meant) ? meant : Double.NaN,
                    "Spark expects " + key.syntax().expected());
        }
        if (!key.range().holds(value)) {
            return new Reading(Double.NaN, "Spark expects " + key.range().expected());
        }
        return key == Key.HEAP || key == Key.DRIVER_HEAP
                ? heap(key, text.trim(), value, deployment)
                : new Reading(value, null);
    }

    /** Spark 4.3 also takes the units Gi and GiB, and part of a CPU for a task, which is rounded up here. */
    private static double read(Key key, String text, SparkVersion version) {
        if (!version.atLeast(4, 3)) {
            return key.syntax().read(text);
        }
        if (key == Key.TASK_CPUS) {
            double cpus = Math.ceil(Syntax.decimal(text.trim()));
            return cpus > Integer.MAX_VALUE ? Double.NaN : cpus;
        }
        boolean size = key.syntax() == Syntax.MEBIBYTES || key.syntax() == Syntax.BYTES;
        return key.syntax().read(size ? text.trim().replaceFirst("(?i)(?<=[kmgtp])ib?$", "") : text);
    }

    /** Several parts of Spark read the heap, and they disagree on a bare number. */
    private static Reading heap(Key key, String text, double value, Deployment deployment) {
        char last = Character.toLowerCase(text.charAt(text.length() - 1));
        boolean bare = Character.isDigit(last);
        boolean clientDriver = key == Key.DRIVER_HEAP && !deployment.clusterMode();
        // A driver's pod runs spark-submit again, in client mode.
        boolean givenToJvm = clientDriver || (key == Key.DRIVER_HEAP && deployment.on(Manager.KUBERNETES));
        if (!bare) {
            return new Reading(
                    value,
                    givenToJvm && (last == 'b' || last == 'i') ? "it goes into -Xmx, which takes only m or g" : null);
        }
        boolean readAsBytes = clientDriver || deployment.manager().handsOutCores();
        double bytesAsMiB = Math.floor(value / Size.MIB);
        if (bytesAsMiB >= MIN_HEAP_MIB) {
            return new Reading(
                    bytesAsMiB,
                    readAsBytes ? null : deployment.manager().title() + " reads a number without a unit as MiB");
        }
        if (key == Key.DRIVER_HEAP && !readAsBytes && !givenToJvm) {
            return new Reading(value, null);
        }
        // No heap is under 450 MiB, so a small number can only have meant gibibytes.
        return new Reading(value < MIN_HEAP_MIB ? value * 1024 : value, "a number without a unit is read as bytes");
    }
}
