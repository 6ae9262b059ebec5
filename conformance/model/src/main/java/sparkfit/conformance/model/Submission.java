package sparkfit.conformance.model;

import java.util.Map;

/** One call of spark-submit. */
public record Submission(Cluster cluster, boolean clusterMode, Language language, Map<String, String> conf) {
    public enum Language {
        JVM,
        PYTHON,
        R
    }

    public Submission with(Map<String, String> otherConf) {
        return new Submission(cluster, clusterMode, language, otherConf);
    }
}
