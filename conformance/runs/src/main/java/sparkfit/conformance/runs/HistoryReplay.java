package sparkfit.conformance.runs;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.deploy.history.EventLogFileReader;
import org.apache.spark.scheduler.ReplayListenerBus;
import org.apache.spark.status.AppStatusListener;
import org.apache.spark.status.ElementTrackingStore;
import org.apache.spark.util.kvstore.InMemoryStore;
import scala.Option;
import scala.jdk.javaapi.CollectionConverters;
import sparkfit.conformance.model.Replayed;
import sparkfit.conformance.model.Wire;

/** Reads a log as the History Server does before it shows an application, and sums up its tasks on the way. */
public final class HistoryReplay {
    private HistoryReplay() {}

    /** Replays the log named or, with no argument, each one that is asked for over the {@link Wire}. */
    public static void main(String[] args) throws IOException {
        if (args.length == 0) {
            Wire.serve(String.class, HistoryReplay::replay);
        } else {
            System.out.println(Wire.JSON.writeValueAsString(replay(args[0])));
        }
    }

    private static Replayed replay(String log) throws IOException {
        SparkConf conf = new SparkConf(false).set("spark.appStateStore.asyncTracking.enable", "false");
        ElementTrackingStore store = new ElementTrackingStore(new InMemoryStore(), conf);
        Tally tally = new Tally();
        ReplayListenerBus bus = new ReplayListenerBus();
        bus.addListener(new AppStatusListener(store, conf, false, Option.empty(), Option.empty()));
        bus.addListener(tally);

        FileSystem files = FileSystem.getLocal(new Configuration()).getRaw();
        EventLogFileReader reader =
                EventLogFileReader.apply(files, new Path(log)).get();
        for (FileStatus part : CollectionConverters.asJava(reader.listEventLogFiles())) {
            try (InputStream in = EventLogFileReader.openEventLog(part.getPath(), files)) {
                if (!bus.replay(in, log, !reader.completed(), ReplayListenerBus.SELECT_ALL_FILTER())) {
                    throw new IOException("Spark gave up on " + part.getPath());
                }
            }
        }
        store.close();
        return tally.result();
    }
}
