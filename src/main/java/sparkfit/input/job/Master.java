package sparkfit.input.job;

import java.util.Map;
import java.util.Optional;
import sparkfit.spark.Manager;

/** The value of {@code spark.master}. */
public record Master(String url) {
    public static final String KEY = "spark.master";
    public static final String DEPLOY_MODE_KEY = "spark.submit.deployMode";

    private static final Map<String, Manager> MANAGERS = Map.of(
            "yarn",
            Manager.YARN,
            "k8s:",
            Manager.KUBERNETES,
            "spark:",
            Manager.STANDALONE,
            "local-cluster",
            Manager.STANDALONE,
            "mesos:",
            Manager.MESOS);

    public Optional<Manager> manager() {
        for (Map.Entry<String, Manager> start : MANAGERS.entrySet()) {
            if (url.startsWith(start.getKey())) {
                return Optional.of(start.getValue());
            }
        }
        return Optional.empty();
    }

    /** Spark 2 took the mode as part of YARN's name. */
    public Optional<String> deployMode() {
        return url.equals("yarn-cluster") || url.equals("yarn-client")
                ? Optional.of(url.substring("yarn-".length()))
                : Optional.empty();
    }

    public boolean local() {
        return url.equals("local") || url.startsWith("local[");
    }
}
