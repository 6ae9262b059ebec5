package sparkfit.audit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** Writes varied job files, a thousand to a folder, of which most have findings. The same count gives the same files. */
public final class Fleet {
    private static final int PER_FOLDER = 1000;
    private static final int[][] NODES = {{8, 32}, {16, 64}, {16, 128}, {32, 128}, {48, 192}, {64, 256}};

    private final Random random = new Random(2);

    private Fleet() {}

    public static Path write(Path folder, int jobs) throws IOException {
        Fleet fleet = new Fleet();
        for (int job = 0; job < jobs; job++) {
            Path team = folder.resolve("team-" + job / PER_FOLDER);
            if (job % PER_FOLDER == 0) {
                Files.createDirectories(team);
            }
            Files.writeString(team.resolve("job-" + job + ".yaml"), fleet.cluster() + fleet.job(job));
        }
        return folder;
    }

    private String cluster() {
        int[] node = NODES[random.nextInt(NODES.length)];
        return """
                cluster:
                  manager: %s
                  sparkVersion: %s
                  nodes:
                    count: %d
                    cores: %d
                    memory: %dg
                """.formatted(
                        oneOf("yarn", "yarn", "kubernetes", "kubernetes", "standalone"),
                        oneOf("3.3.2", "3.5.1", "4.0.0"),
                        4 + random.nextInt(60),
                        node[0],
                        node[1]);
    }

    private String job(int number) {
        int cores = oneOf(1, 2, 4, 4, 5, 5, 8, 16);
        int executors = 2 + random.nextInt(60);
        return "job:\n  name: job-" + number + "\n"
                + sometimes(30, "  language: python\n")
                + sometimes(25, "  workload: [" + oneOf("memory-heavy", "io-bound", "bursty", "streaming") + "]\n")
                + "  labels: {team: team-" + random.nextInt(40) + "}\n  conf:\n"
                + setting("executor.cores", cores)
                + setting("executor.memory", cores * (1 + random.nextInt(6)) + "g")
                + sometimes(30, setting("executor.memoryOverhead", oneOf("512m", "1g", "2g", "4g")))
                + (random.nextInt(100) < 35
                        ? setting("dynamicAllocation.enabled", true)
                                + setting("dynamicAllocation.maxExecutors", executors)
                        : setting("executor.instances", executors))
                + setting("driver.memory", oneOf("1g", "2g", "4g", "8g"))
                + sometimes(60, setting("sql.shuffle.partitions", oneOf(50, 200, 400, 1000, 4000)))
                + setting("serializer", "org.apache.spark.serializer.KryoSerializer")
                + sometimes(
                        20,
                        "  metrics: {gcPercent: %d, diskSpill: %dg}\n"
                                .formatted(random.nextInt(25), random.nextInt(200)));
    }

    private static String setting(String key, Object value) {
        return "    spark." + key + ": " + value + "\n";
    }

    private String sometimes(int percent, String text) {
        return random.nextInt(100) < percent ? text : "";
    }

    @SafeVarargs
    private <T> T oneOf(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
