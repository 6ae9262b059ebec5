package sparkfit.fleet;

import java.io.Serializable;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Spliterators;
import java.util.regex.Pattern;
import java.util.stream.StreamSupport;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;
import sparkfit.spark.Size;

/** Groups logs into tasks of about equal work. The largest logs get a task each, and those tasks start first. */
final class Batches {
    private static final int TASKS_PER_CORE = 4;
    /** Tasks stay short, a few seconds each, so that executors which join later still find some. */
    private static final long MOST_BYTES = 1024 * Size.MIB;
    /** Opening a log and advising on it cost about as much as reading this. */
    private static final long BYTES_PER_LOG = 2 * Size.MIB;

    private static final int USUAL_EXPANSION = 10;
    private static final Pattern COMPRESSED = Pattern.compile("\\.(zstd?|lz4|lzf|snappy|gz|zip)\\b[^/]*$");

    /** Orders logs with no ties, so that a retried task makes the same batches. */
    private record Rank(long work, String uri, String name) implements Comparable<Rank>, Serializable {
        private static final Comparator<Rank> LARGEST_FIRST = Comparator.comparingLong(Rank::work)
                .reversed()
                .thenComparing(Rank::uri)
                .thenComparing(Rank::name);

        @Override
        public int compareTo(Rank other) {
            return LARGEST_FIRST.compare(this, other);
        }
    }

    private final long share;
    private int batch;
    private long filled;
    private String previous = "";

    Batches(long share) {
        this.share = share;
    }

    /** Puts each batch in a partition of its own. A log that was found twice is kept once. */
    static JavaRDD<Entry> of(JavaRDD<Entry> logs, int cores) {
        long total = logs.map(Batches::work).fold(0L, Long::sum);
        long share = Math.max(1, Math.min(MOST_BYTES, total / ((long) cores * TASKS_PER_CORE)));
        JavaPairRDD<Integer, Entry> dealt = logs.sortBy(
                        log -> new Rank(work(log), log.uri().toString(), log.name()), true, 1)
                .mapPartitionsToPair(sorted -> new Batches(share).deal(sorted));
        int batches = 1 + dealt.keys().fold(0, Math::max);
        // An integer is its own hash, so batch n is partition n.
        return dealt.partitionBy(new HashPartitioner(batches)).values();
    }

    /** Estimates the work on a log, in bytes of unpacked text. */
    private static long work(Entry log) {
        return BYTES_PER_LOG
                + log.files().stream()
                        .mapToLong(file ->
                                file.size() * (COMPRESSED.matcher(file.name()).find() ? USUAL_EXPANSION : 1))
                        .sum();
    }

    Iterator<Tuple2<Integer, Entry>> deal(Iterator<Entry> largestFirst) {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(largestFirst, 0), false)
                .filter(this::isNew)
                .map(log -> new Tuple2<>(batchOf(log), log))
                .iterator();
    }

    private boolean isNew(Entry log) {
        String before = previous;
        previous = log.uri().toString();
        return !previous.equals(before);
    }

    private int batchOf(Entry log) {
        long work = work(log);
        if (filled > 0 && filled + work > share) {
            batch++;
            filled = 0;
        }
        filled += work;
        return batch;
    }
}
