package sparkfit.eventlog;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.function.IntFunction;

/** Writes made-up runs in the form that Spark 3.5 gives its events. Tasks take the first slot that is free. */
public final class LogWriter {
    /** One task. Sizes are in bytes; {@code reason} is the JSON of its end reason. */
    public record Task(long ms, long gcMs, long shuffleBytes, long diskSpill, long peakHeap, String reason) {
        public static Task of(long ms) {
            return new Task(ms, 0, 0, 0, 0, "{\"Reason\":\"Success\"}");
        }

        public Task with(long gc, long shuffle, long spill, long peak) {
            return new Task(ms, gc, shuffle, spill, peak, reason);
        }

        public Task ending(String json) {
            return new Task(ms, gcMs, shuffleBytes, diskSpill, peakHeap, json);
        }
    }

    public static final long START = 1_700_000_000_000L;

    private static final String SHUFFLED_RDD = "{'RDD ID':1,'Name':'ShuffledRowRDD','Storage Level':{'Use Disk':false"
            + ",'Use Memory':false,'Deserialized':false,'Replication':1},'Number of Partitions':1"
            + ",'Number of Cached Partitions':0,'Memory Size':0,'Disk Size':0}";
    private static final int SQL_ACCUMULABLES = 24;
    private static final int INTERNAL_ACCUMULABLES = 23;

    private final Appendable out;
    private long now;
    private int executors;
    private int cores;
    private int stages;
    private long tasks;

    /** Starts a run on YARN. {@code settings} are keys and values in turn, as JSON writes them. */
    public LogWriter(Appendable out, String name, long start, String... settings) {
        this.out = out;
        now = start;
        Map<String, String> properties = new LinkedHashMap<>(Map.of("spark.master", "yarn"));
        for (int index = 0; index < settings.length; index += 2) {
            properties.put(settings[index], settings[index + 1]);
        }
        StringJoiner json = new StringJoiner(",");
        properties.forEach((key, value) -> json.add("\"" + key + "\":\"" + value + "\""));
        event("LogStart", "'Spark Version':'3.5.1'");
        line("{\"Event\":\"SparkListenerEnvironmentUpdate\",\"Spark Properties\":{" + json
                + "},\"JVM Information\":{},\"System Properties\":{},\"Classpath Entries\":{}}");
        event(
                "ApplicationStart",
                "'App Name':'" + name + "','App ID':'application_" + start + "_1','User':'user','Timestamp':" + now);
    }

    public LogWriter executors(int count, int coresEach) {
        executors = count;
        cores = coresEach;
        for (int id = 1; id <= count; id++) {
            event(
                    "ExecutorAdded",
                    "'Timestamp':" + now + ",'Executor ID':'" + id
                            + "','Executor Info':{'Host':'node','Log Urls':{},'Total Cores':" + cores + "}");
        }
        return this;
    }

    public LogWriter pause(long ms) {
        now += ms;
        return this;
    }

    public LogWriter stage(int count, IntFunction<Task> taskAt) {
        int id = stages++;
        String info = "'Stage Info':{'Stage ID':" + id + ",'Stage Attempt ID':0,'Stage Name':'stage','Number of Tasks':"
                + count + ",'RDD Info':[" + SHUFFLED_RDD + "],'Submission Time':" + now;
        event("StageSubmitted", info + "}");
        long[] freeAt = new long[executors * cores];
        Arrays.fill(freeAt, now);
        for (int index = 0; index < count; index++) {
            int slot = 0;
            for (int other = 1; other < freeAt.length; other++) {
                slot = freeAt[other] < freeAt[slot] ? other : slot;
            }
            Task task = taskAt.apply(index);
            task(id, index, slot / cores + 1, freeAt[slot], task);
            freeAt[slot] += task.ms();
            now = Math.max(now, freeAt[slot]);
        }
        return event("StageCompleted", info + ",'Completion Time':" + now + "}");
    }

    public LogWriter removed(int executor, String reason) {
        return line("{\"Event\":\"SparkListenerExecutorRemoved\",\"Timestamp\":" + now + ",\"Executor ID\":\""
                + executor + "\",\"Removed Reason\":\"" + reason + "\"}");
    }

    public void end() {
        event("ApplicationEnd", "'Timestamp':" + now);
    }

    /** The fields are JSON with single quotes. */
    public LogWriter event(String type, String fields) {
        return line(("{'Event':'SparkListener" + type + "'," + fields + "}").replace('\'', '"'));
    }

    public LogWriter line(String json) {
        try {
            out.append(json).append('\n');
            return this;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void task(int stage, int index, int executor, long launched, Task task) {
        SplittableRandom random = new SplittableRandom(tasks);
        String info = "'Task Info':{'Task ID':" + tasks++ + ",'Index':" + index + ",'Attempt':0,'Partition ID':" + index
                + ",'Launch Time':" + launched + ",'Executor ID':'" + executor
                + "','Host':'node','Locality':'PROCESS_LOCAL'"
                + ",'Speculative':false,'Getting Result Time':0,'Finish Time':";
        String ids = "'Stage ID':" + stage + ",'Stage Attempt ID':0,";
        event("TaskStart", ids + info + "0,'Failed':false,'Killed':false,'Accumulables':[]}");
        line(("{'Event':'SparkListenerTaskEnd'," + ids + "'Task Type':'ShuffleMapTask','Task End Reason':")
                        .replace('\'', '"')
                + task.reason()
                + ("," + info + (launched + task.ms()) + ",'Failed':false,'Killed':false,'Accumulables':["
                                + accumulables(random) + "]}," + metrics(task, random) + "}")
                        .replace('\'', '"'));
    }

    /** As many as in a task of a SQL join, where they are about 72% of the line. */
    private String accumulables(SplittableRandom random) {
        StringJoiner all = new StringJoiner(",");
        for (int id = 0; id < SQL_ACCUMULABLES + INTERNAL_ACCUMULABLES; id++) {
            int update = random.nextInt(id % 3 == 0 ? 100_000 : 4);
            long value = id % 3 == 0 ? tasks * 50_000 + update : update;
            all.add(
                    id < SQL_ACCUMULABLES
                            ? "{'ID':" + id + ",'Name':'number of output rows','Update':'" + update + "','Value':'"
                                    + value + "','Internal':true,'Count Failed Values':true,'Metadata':'sql'}"
                            : "{'ID':" + id + ",'Name':'internal.metrics.shuffle.read.recordsRead','Update':" + update
                                    + ",'Value':" + value + ",'Internal':true,'Count Failed Values':true}");
        }
        return all.toString();
    }

    private static String metrics(Task task, SplittableRandom random) {
        return "'Task Executor Metrics':{'JVMHeapMemory':" + task.peakHeap()
                + ",'JVMOffHeapMemory':0,'OnHeapExecutionMemory':0,'OffHeapExecutionMemory':0,'OnHeapStorageMemory':0"
                + ",'OffHeapStorageMemory':0,'OnHeapUnifiedMemory':0,'OffHeapUnifiedMemory':0,'DirectPoolMemory':0"
                + ",'MappedPoolMemory':0,'ProcessTreeJVMVMemory':0,'ProcessTreeJVMRSSMemory':0,'ProcessTreePythonVMemory':0"
                + ",'ProcessTreePythonRSSMemory':0,'ProcessTreeOtherVMemory':0,'ProcessTreeOtherRSSMemory':0"
                + ",'MinorGCCount':0,'MinorGCTime':0,'MajorGCCount':0,'MajorGCTime':0,'TotalGCTime':0}"
                + ",'Task Metrics':{'Executor Deserialize Time':0,'Executor Deserialize CPU Time':"
                + random.nextInt(900_000)
                + ",'Executor Run Time':" + task.ms() + ",'Executor CPU Time':" + task.ms() * random.nextInt(1_000_000)
                + ",'Peak Execution Memory':0,'Result Size':4259,'JVM GC Time':" + task.gcMs()
                + ",'Result Serialization Time':0,'Memory Bytes Spilled':" + 4 * task.diskSpill()
                + ",'Disk Bytes Spilled':" + task.diskSpill()
                + ",'Shuffle Read Metrics':{'Remote Blocks Fetched':7,'Local Blocks Fetched':1,'Fetch Wait Time':0,'Remote Bytes Read':"
                + task.shuffleBytes()
                + ",'Remote Bytes Read To Disk':0,'Local Bytes Read':0,'Total Records Read':"
                + task.shuffleBytes() / 100
                + ",'Remote Requests Duration':0,'Push Based Shuffle':{'Corrupt Merged Block Chunks':0"
                + ",'Merged Fetch Fallback Count':0,'Merged Remote Blocks Fetched':0,'Merged Local Blocks Fetched':0"
                + ",'Merged Remote Chunks Fetched':0,'Merged Local Chunks Fetched':0,'Merged Remote Bytes Read':0"
                + ",'Merged Local Bytes Read':0,'Merged Remote Requests Duration':0}}"
                + ",'Shuffle Write Metrics':{'Shuffle Bytes Written':" + random.nextInt(9_000_000)
                + ",'Shuffle Write Time':" + random.nextInt(9_000_000)
                + ",'Shuffle Records Written':0},'Input Metrics':{'Bytes Read':0,'Records Read':0}"
                + ",'Output Metrics':{'Bytes Written':0,'Records Written':0},'Updated Blocks':[]}";
    }
}
