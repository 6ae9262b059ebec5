package sparkfit.conformance.suite.runs;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import sparkfit.conformance.model.Replayed;

/** A job, the settings that make it go wrong, and how Spark's own replay shows that. */
enum Trouble {
    SPILL("sort", "spill", "spark.master=local[2]", "spark.driver.memory=512m"),
    GC("table", "gc-pressure", "spark.executor.defaultJavaOptions=-XX:+UseParallelGC"),
    HEAP("buffer", "heap-out-of-memory", "spark.task.maxFailures=1"),
    YARN_KILL(
            "native",
            "container-killed",
            "spark.master=yarn",
            "spark.executor.instances=1",
            "spark.executor.cores=1",
            "spark.task.maxFailures=1"),
    FEW_PARTITIONS(
            "lookup",
            "too-few-partitions",
            "spark.master=local-cluster[1,4,8192]",
            "spark.executor.cores=4",
            "spark.sql.shuffle.partitions=1");

    private static final double MOST_GC_PERCENT = 10;

    final String job;
    final String rule;
    private final String settings;

    Trouble(String job, String rule, String... settings) {
        this.job = job;
        this.rule = rule;
        this.settings = String.join(" ", settings);
    }

    Map<String, String> settings() {
        Map<String, String> conf = new TreeMap<>(Map.of(
                "spark.app.name", toString(),
                "spark.master", "local-cluster[1,2,8192]",
                "spark.executor.cores", "2",
                "spark.executor.memory", "512m"));
        for (String setting : settings.split(" ", -1)) {
            String[] parts = setting.split("=", 2);
            if (parts.length == 2) {
                conf.put(parts[0], parts[1]);
            }
        }
        if (conf.get("spark.master").startsWith("local[")) {
            conf.keySet().removeIf(key -> key.startsWith("spark.executor."));
        }
        return conf;
    }

    boolean cured(boolean succeeded, Replayed run) {
        return succeeded
                && run.totals().failedTasks() == 0
                && switch (this) {
                    case SPILL -> run.totals().diskSpillBytes() == 0;
                    case GC -> run.gcPercent() <= MOST_GC_PERCENT;
                    case FEW_PARTITIONS -> run.lastStageTasks() >= run.mostCores();
                    case HEAP, YARN_KILL -> true;
                };
    }

    String symptom(Replayed run) {
        return switch (this) {
            case SPILL -> Math.round(Math.ceil(run.totals().diskSpillBytes() / 0x1p20)) + " MiB spilled";
            case GC -> String.format(Locale.ROOT, "%.1f%% in GC", run.gcPercent());
            case FEW_PARTITIONS -> "tasks: " + run.lastStageTasks() + " on " + run.mostCores() + " slots";
            case HEAP, YARN_KILL -> "failed tasks: " + run.totals().failedTasks();
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
