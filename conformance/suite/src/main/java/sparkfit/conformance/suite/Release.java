package sparkfit.conformance.suite;

/** The releases of Spark that have a module. */
enum Release {
    SPARK_3("3.5", "spark-3.5"),
    SPARK_4("4.3", "spark-4");

    final String version;
    final String module;

    Release(String version, String module) {
        this.version = version;
        this.module = module;
    }
}
