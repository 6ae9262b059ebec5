package sparkfit.spark;

/** Everything outside a job's settings that changes how Spark reads them. */
public record Deployment(Manager manager, SparkVersion version, boolean clusterMode, Language language) {
    /** The language that a job is submitted in. */
    public enum Language {
        JVM,
        PYTHON,
        R
    }

    public boolean on(Manager other) {
        return manager == other;
    }

    /** Kubernetes learns the job's language in the step that builds the driver's pod, which client mode skips. */
    public boolean booksPythonMemory() {
        return language == Language.PYTHON && (on(Manager.YARN) || (on(Manager.KUBERNETES) && clusterMode));
    }

    boolean booksOffHeap() {
        return (on(Manager.YARN) && version.atLeast(3, 0)) || (on(Manager.KUBERNETES) && version.atLeast(3, 1));
    }
}
