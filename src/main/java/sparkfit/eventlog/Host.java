package sparkfit.eventlog;

import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sparkfit.spark.Manager;
import sparkfit.spark.Master;

/**
 * The platform that a run's settings plainly show.
 *
 * @param platform its id in a description; empty where the log shows none
 * @param nodeType that of Databricks' workers, or the empty text
 * @param workers how many of them the cluster had, or at most if it autoscales; 0 where the log does not say
 */
record Host(String platform, boolean serverless, String nodeType, long workers, boolean autoscales) {
    static final String DATABRICKS = "databricks";

    private static final String TAGS = "spark.databricks.clusterUsageTags.";
    private static final String NODE_TYPE = TAGS + "clusterNodeType";
    private static final String WORKERS = TAGS + "clusterWorkers";
    private static final String MAX_WORKERS = TAGS + "clusterMaxWorkers";
    private static final String EMR = "spark.emr.";
    private static final String DATAPROC = "spark.dataproc.";
    private static final String GLUE = "spark.glue.GLUE_VERSION";
    private static final Set<String> SERVERLESS_MASTERS = Set.of("custom:emr-serverless", "dataproc");

    /** Whether the key helps to identify the platform. */
    static boolean shownBy(String key) {
        return Stream.of(TAGS, EMR, DATAPROC, GLUE).anyMatch(key::startsWith);
    }

    static Host of(Map<String, String> properties, Master master) {
        if (anyKey(properties, TAGS)) {
            String type = properties.getOrDefault(NODE_TYPE, "");
            long most = count(properties, MAX_WORKERS);
            return new Host(
                    DATABRICKS,
                    false,
                    type.matches("[\\w.-]{1,60}") ? type : "",
                    Math.max(most, count(properties, WORKERS)),
                    most > 0);
        }
        Manager manager = master.manager().orElse(null);
        boolean dataproc = anyKey(properties, DATAPROC);
        // Dataproc's clusters run YARN or Kubernetes, so a standalone master there is a serverless batch.
        boolean serverless = SERVERLESS_MASTERS.contains(master.url())
                || properties.containsKey(GLUE)
                || (dataproc && manager == Manager.STANDALONE);
        String platform = dataproc ? "dataproc" : anyKey(properties, EMR) ? "emr" : "";
        return new Host(manager == Manager.YARN && !serverless ? platform : "", serverless, "", 0, false);
    }

    /** Recognises EMR by YARN and Amazon's build of Spark, such as {@code 3.5.1-amzn-0}. */
    Host running(String sparkVersion, @Nullable Manager manager) {
        return platform.isEmpty() && !serverless && manager == Manager.YARN && sparkVersion.contains("-amzn-")
                ? new Host("emr", false, "", 0, false)
                : this;
    }

    boolean isDatabricks() {
        return platform.equals(DATABRICKS);
    }

    private static boolean anyKey(Map<String, String> properties, String prefix) {
        return properties.keySet().stream().anyMatch(key -> key.startsWith(prefix));
    }

    private static long count(Map<String, String> properties, String key) {
        String text = properties.getOrDefault(key, "");
        return text.matches("[0-9]{1,5}") ? Long.parseLong(text) : 0;
    }
}
