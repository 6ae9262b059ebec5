package sparkfit.eventlog;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import sparkfit.facts.StageMetrics;

/** Parses the events about a run, its jobs, stages and executors. */
final class RunEvents {
    private static final String PROFILE = "Resource Profile Id";

    private RunEvents() {}

    static Event logStart(Cursor json) throws IOException {
        return new Event.LogStart(json.textAt("Spark Version"));
    }

    static Event environment(Cursor json) throws IOException {
        return new Event.Environment(RunSettings.of(properties(json, "Spark Properties")));
    }

    static Event jobStart(Cursor json) throws IOException {
        return new Event.JobStart(RunSettings.sqlSettings(properties(json, "Properties")));
    }

    static Event runStart(Cursor json) throws IOException {
        String name = "";
        String id = "";
        String attempt = "";
        long time = 0;
        for (int event = json.object(); json.nextField(event); ) {
            switch (json.field()) {
                case "App Name" -> name = json.text();
                case "App ID" -> id = json.text();
                case "App Attempt ID" -> attempt = json.text();
                case "Timestamp" -> time = json.number();
                default -> {}
            }
        }
        return new Event.RunStart(name, id, attempt, time);
    }

    static Event jobEnd(Cursor json) throws IOException {
        boolean succeeded = false;
        for (int event = json.object(); json.nextField(event); ) {
            succeeded |=
                    json.field().equals("Job Result") && json.textAt("Result").equals("JobSucceeded");
        }
        return new Event.JobEnd(succeeded);
    }

    static Event executorAdded(Cursor json) throws IOException {
        String executor = "";
        int cores = 0;
        long profile = 0;
        long time = 0;
        for (int event = json.object(); json.nextField(event); ) {
            switch (json.field()) {
                case "Executor ID" -> executor = json.text();
                case "Timestamp" -> time = json.number();
                case "Executor Info" -> {
                    for (int info = json.object(); json.nextField(info); ) {
                        cores = json.field().equals("Total Cores") ? json.count() : cores;
                        profile = json.field().equals(PROFILE) ? json.number() : profile;
                    }
                }
                default -> {}
            }
        }
        return new Event.ExecutorAdded(executor, cores, profile == 0, time);
    }

    static Event executorRemoved(Cursor json) throws IOException {
        String executor = "";
        Loss loss = Loss.UNEXPLAINED;
        long time = 0;
        for (int event = json.object(); json.nextField(event); ) {
            switch (json.field()) {
                case "Executor ID" -> executor = json.text();
                case "Removed Reason" -> loss = Loss.ofExecutor(json.text());
                case "Timestamp" -> time = json.number();
                default -> {}
            }
        }
        return new Event.ExecutorRemoved(executor, loss, time);
    }

    static Event heapPeak(Cursor json) throws IOException {
        String executor = "";
        long bytes = 0;
        for (int event = json.object(); json.nextField(event); ) {
            switch (json.field()) {
                case "Executor ID" -> executor = json.text();
                case "Executor Metrics" -> bytes = json.numberAt("JVMHeapMemory");
                default -> {}
            }
        }
        return new Event.HeapPeak(executor, bytes);
    }

    static Event stageEnd(Cursor json) throws IOException {
        int id = 0;
        int attempt = 0;
        int tasks = 0;
        String source = StageMetrics.OTHER;
        long profile = 0;
        long submitted = 0;
        long completed = 0;
        for (int event = json.object(); json.nextField(event); ) {
            if (json.field().equals("Stage Info")) {
                for (int info = json.object(); json.nextField(info); ) {
                    switch (json.field()) {
                        case "Stage ID" -> id = json.count();
                        case "Stage Attempt ID" -> attempt = json.count();
                        case "Number of Tasks" -> tasks = json.count();
                        case "RDD Info" -> source = source(json);
                        case PROFILE -> profile = json.number();
                        case "Submission Time" -> submitted = json.number();
                        case "Completion Time" -> completed = json.number();
                        default -> {}
                    }
                }
            }
        }
        return new Event.StageEnd(Event.stageKey(id, attempt), source, tasks, profile == 0, submitted, completed);
    }

    /** What decides a stage's partitions, going by its RDDs. A coalesce in the code overrides every setting. */
    private static String source(Cursor json) throws IOException {
        Set<String> names = new HashSet<>();
        boolean adaptive = false;
        for (int rdds = json.array(); json.nextItem(rdds); ) {
            for (int rdd = json.object(); json.nextField(rdd); ) {
                if (json.field().equals("Name")) {
                    names.add(json.text());
                } else if (json.field().equals("Scope")) {
                    adaptive |= json.text().contains("AQEShuffleRead")
                            || json.text().contains("CustomShuffleReader");
                }
            }
        }
        if (names.contains("CoalescedRDD")) {
            return StageMetrics.OTHER;
        }
        if (names.contains("ShuffledRowRDD")) {
            return adaptive ? StageMetrics.MERGED_SHUFFLE : StageMetrics.SHUFFLE;
        }
        if (names.contains("ShuffledRDD") || names.contains("CoGroupedRDD")) {
            return StageMetrics.RDD_SHUFFLE;
        }
        return names.contains("FileScanRDD") ? StageMetrics.FILES : StageMetrics.OTHER;
    }

    private static Map<String, String> properties(Cursor json, String name) throws IOException {
        Map<String, String> properties = new HashMap<>();
        for (int event = json.object(); json.nextField(event); ) {
            if (json.field().equals(name)) {
                for (int object = json.object(); json.nextField(object); ) {
                    if (RunSettings.bearsOnAdvice(json.field())) {
                        properties.put(json.field(), json.text());
                    }
                }
            }
        }
        return properties;
    }
}
