package sparkfit.fleet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import sparkfit.eventlog.EventLog;
import sparkfit.eventlog.LogNames;
import sparkfit.facts.ProblemException;

/** Lists folders on the executors, a level at a time: from Spark 4 on, each run has a folder of its own. */
final class LogSearch {
    /** Links between folders can form a loop. */
    private static final int MAX_DEPTH = 16;

    private static final long FOLDERS_PER_TASK = 200;

    private LogSearch() {}

    /** Finds the possible logs under the roots. A folder that cannot be listed is returned as unreadable. */
    static JavaRDD<Entry> under(List<Entry> roots, JavaSparkContext spark, Store store) {
        spark.setJobDescription("List the logs");
        JavaRDD<Entry> level = spark.parallelize(roots, 1);
        JavaRDD<Entry> found = level;
        long folders = roots.stream().filter(Entry::isFolder).count();
        for (int depth = 1; folders > 0; depth++) {
            boolean tooDeep = depth > MAX_DEPTH;
            level = Checkpoints.save(level.filter(Entry::isFolder)
                    .repartition(Math.toIntExact(1 + folders / FOLDERS_PER_TASK))
                    .flatMap(folder -> (tooDeep ? List.of(tooDeep(folder)) : open(folder, store)).iterator()));
            found = found.union(level);
            folders = level.filter(Entry::isFolder).count();
        }
        return found.filter(entry -> !entry.isFolder());
    }

    private static List<Entry> open(Entry folder, Store store) {
        try {
            List<Entry> children = store.children(folder);
            if (LogNames.isRolling(folder.lastName())) {
                return List.of(folder.rolling(children.stream()
                        .filter(child -> EventLog.isRolled(child.lastName()))
                        .flatMap(child -> child.files().stream())
                        .toList()));
            }
            List<Entry> found = new ArrayList<>(children);
            found.removeIf(child ->
                    child.isFolder() ? child.lastName().startsWith(".") : !LogNames.mayBeLog(child.lastName()));
            List<Entry> databricks = found.stream()
                    .filter(child -> child.kind() == Entry.Kind.FILE && LogNames.isDatabricks(child.lastName()))
                    .toList();
            if (databricks.size() > 1) {
                found.removeAll(new HashSet<>(databricks));
                found.add(databricks
                        .get(0)
                        .rolling(databricks.stream()
                                .flatMap(file -> file.files().stream())
                                .toList()));
            }
            return found;
        } catch (IOException failure) {
            LogAudit.stopIfKilled();
            return List.of(folder.unreadable(
                    ProblemException.of(folder.name(), failure).reason()));
        }
    }

    private static Entry tooDeep(Entry folder) {
        return folder.unreadable("this folder is " + MAX_DEPTH + " levels down, so it was not searched");
    }
}
