package sparkfit.report;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sparkfit.engine.Advice;
import sparkfit.engine.Change;
import sparkfit.facts.Cluster;
import sparkfit.facts.Origin;
import sparkfit.facts.Unresolved;
import sparkfit.spark.Key;
import sparkfit.spark.Manager;
import sparkfit.spark.Master;
import sparkfit.spark.Secrets;

/** The corrected config as arguments of spark-submit, safe to paste into a shell. */
public final class SubmitFlags {
    public static final String NOTHING_FITS = "No config can start and get its executors here, so none is offered.";

    /** A shell drops the exit code of {@code $(...)} among arguments, but spark-submit stops at a flag it does not know. */
    private static final String REFUSED_FLAG = "--sparkfit-found-no-config";

    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w.,:/@%+=-]+");

    private SubmitFlags() {}

    /** The flags on one line. With no config, it holds a flag that keeps the job from running on defaults. */
    public static String line(Advice advice) {
        return advice.starts() ? String.join(" ", of(advice)) : REFUSED_FLAG;
    }

    /** Which job has no config, and the worst finding on it. */
    public static String whyNone(Advice advice) {
        Origin origin = advice.job().origin();
        return (origin.file().isEmpty() ? "" : origin + ": ") + advice.job().name() + ": " + NOTHING_FITS
                + advice.findings().stream()
                        .findFirst()
                        .map(worst -> " " + worst.message())
                        .orElse("");
    }

    /** One flag with its value for each setting. */
    public static List<String> of(Advice advice) {
        List<String> flags = new ArrayList<>();
        advice.conf().forEach((key, value) -> {
            if (printable(key, value)) {
                String flag = key.equals(Master.KEY) ? "--master" : dedicatedFlag(Key.named(key), advice.cluster());
                flags.add(
                        flag == null
                                ? "--conf " + quoted(key + "=" + value.trim())
                                : flag + " " + quoted(value.trim()));
            }
        });
        return flags;
    }

    /** What flags cannot do: remove a key, or carry a value that is unknown or must not be shown. */
    public static Optional<String> byHand(Advice advice) {
        List<String> steps = new ArrayList<>();
        for (Change change : advice.changes()) {
            if (change.to() == null) {
                steps.add("Remove " + change.key() + ".");
            } else if (!printable(change.key(), change.to())) {
                steps.add("Change " + change.key() + " as " + change.rule() + " says; its value is not shown.");
            }
        }
        for (Unresolved unknown : advice.job().form().unresolved()) {
            steps.add(
                    unknown.options()
                            ? "Keep the job's options that are unknown here."
                            : "Keep the job's own " + unknown.key() + ", which is unknown here.");
        }
        return steps.isEmpty() ? Optional.empty() : Optional.of(String.join(" ", new LinkedHashSet<>(steps)));
    }

    static boolean printable(String key, String value) {
        String both = key + value.trim();
        return !Secrets.hiddenIn(value) && Terminal.plain(both).equals(both);
    }

    /** A dedicated flag beats --conf, so only it is sure to replace one that the command already has. */
    private static @Nullable String dedicatedFlag(@Nullable Key key, Cluster cluster) {
        if (key == null) {
            return null;
        }
        Manager manager = cluster.clusterManager();
        return switch (key) {
            case CORES -> manager == Manager.MESOS ? null : "--executor-cores";
            case HEAP -> "--executor-memory";
            case DRIVER_HEAP -> "--driver-memory";
            case CORES_MAX -> manager.handsOutCores() ? "--total-executor-cores" : null;
            case INSTANCES ->
                manager == Manager.YARN || (manager == Manager.KUBERNETES && cluster.sparkAtLeast(3, 0))
                        ? "--num-executors"
                        : null;
            default -> null;
        };
    }

    private static String quoted(String word) {
        return NEEDS_NO_QUOTES.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
