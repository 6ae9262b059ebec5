package sparkfit.spark;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The value of {@code spark.master}. */
public record Master(String url) {
    public static final String KEY = "spark.master";
    public static final String DEPLOY_MODE_KEY = "spark.submit.deployMode";

    private static final Map<String, Manager> MANAGERS = Map.ofEntries(
            Map.entry("yarn", Manager.YARN),
            Map.entry("k8s:", Manager.KUBERNETES),
            Map.entry("spark:", Manager.STANDALONE),
            Map.entry("local-cluster", Manager.STANDALONE),
            Map.entry("mesos:", Manager.MESOS));

    public Optional<Manager> manager() {
        return MANAGERS.keySet().stream().filter(url::startsWith).findFirst().map(MANAGERS::get);
    }

    /** The mode in Spark 2's {@code yarn-cluster} and {@code yarn-client}. */
    public Optional<String> deployMode() {
        return url.equals("yarn-cluster") || url.equals("yarn-client")
                ? Optional.of(url.substring("yarn-".length()))
                : Optional.empty();
    }

    /** Whether the driver runs the tasks. */
    public boolean local() {
        return url.equals("local") || url.startsWith("local[");
    }

    /** A local driver's threads; empty for {@code local[*]}, which takes the cores of a machine that is not known. */
    public OptionalLong threads() {
        Matcher threads = Pattern.compile("local(?:\\[([0-9]{1,9})\\b.*)?").matcher(url);
        if (!threads.matches()) {
            return OptionalLong.empty();
        }
        return OptionalLong.of(threads.group(1) == null ? 1 : Long.parseLong(threads.group(1)));
    }
}
