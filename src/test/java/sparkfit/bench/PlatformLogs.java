package sparkfit.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.ZstdOutputStream;
import com.ning.compress.lzf.LZFOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.SplittableRandom;
import net.jpountz.lz4.LZ4BlockOutputStream;
import org.xerial.snappy.SnappyOutputStream;
import sparkfit.eventlog.LogWriter;
import sparkfit.eventlog.LogWriter.Task;

/**
 * A made-up platform's history for bin/check-fleet: daily runs of a few jobs, in every form that Spark writes. The first
 * log holds a tenth of all tasks, and the middle one is of the job {@code midway}.
 *
 * <p>It takes a folder, the number of logs and their mean number of tasks, and prints how many bytes they unpack to.
 */
public final class PlatformLogs {
    private static final List<String> JOBS = List.of("orders", "adhoc-joins", "clicks", "ledger", "search-index");
    private static final List<String> FORMS = List.of("", ".zstd", ".lz4", "rolling", ".snappy", ".lzf");
    private static final int TASKS_PER_STAGE = 500;

    private final Path folder;
    private final SplittableRandom random = new SplittableRandom(8);
    private long bytes;

    private PlatformLogs(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] arguments) throws IOException {
        PlatformLogs platform = new PlatformLogs(Path.of(arguments[0]));
        int logs = Integer.parseInt(arguments[1]);
        long meanTasks = Long.parseLong(arguments[2]);
        for (int index = 0; index < logs; index++) {
            long tasks = index == 0 ? logs * meanTasks / 10 : 1 + platform.random.nextLong(meanTasks * 18 / 10);
            platform.write(index, index == logs / 2, tasks);
        }
        System.out.println(platform.bytes);
    }

    private void write(int index, boolean midway, long tasks) throws IOException {
        int job = index % JOBS.size();
        long start = LogWriter.START + Duration.ofDays(index / JOBS.size()).toMillis() + job;
        String name = midway
                ? "midway"
                : JOBS.get(job) + " " + LocalDate.ofInstant(Instant.ofEpochMilli(start), ZoneOffset.UTC);
        int executors = 4 + 8 * job;
        int cores = 1 + 2 * job;
        try (Writer out = open(
                folder.resolve("team-" + job % 2), "application_" + start + "_1", FORMS.get(index % FORMS.size()))) {
            LogWriter log = new LogWriter(
                            out,
                            name,
                            start,
                            "spark.executor.instances",
                            "" + executors,
                            "spark.executor.cores",
                            "" + cores,
                            "spark.executor.memory",
                            4 * cores + "g")
                    .executors(executors, cores);
            for (long left = tasks; left > 0; left -= TASKS_PER_STAGE) {
                log.pause(random.nextLong(60_000))
                        .stage(
                                (int) Math.min(left, TASKS_PER_STAGE),
                                task -> Task.of(random.nextLong(20_000, 90_000))
                                        .with(random.nextLong(1 + 4000L * job), random.nextLong(1 << 27), 0, 0));
            }
            log.end();
        }
    }

    private Writer open(Path team, String id, String form) throws IOException {
        Path file = form.equals("rolling")
                ? team.resolve("eventlog_v2_" + id).resolve("events_1_" + id + ".zstd")
                : team.resolve(id + form);
        Files.createDirectories(file.getParent());
        OutputStream stored = Files.newOutputStream(file);
        OutputStream packed =
                switch (form) {
                    case "" -> stored;
                    case ".lz4" -> new LZ4BlockOutputStream(stored);
                    case ".snappy" -> new SnappyOutputStream(stored);
                    case ".lzf" -> new LZFOutputStream(stored);
                    default -> new ZstdOutputStream(stored, 1);
                };
        return new BufferedWriter(new OutputStreamWriter(packed, UTF_8) {
            @Override
            public void write(char[] text, int offset, int length) throws IOException {
                bytes += length;
                super.write(text, offset, length);
            }
        });
    }
}
