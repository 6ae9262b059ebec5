package sparkfit.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import sparkfit.fix.Formats;

/** The same jobs in each native format against descriptions, and a few jobs among many other files against reading those. */
final class FormatsSuite implements Benchmark.Suite {
    static final List<Formats> NATIVE = List.of(
            Formats.SCRIPT,
            Formats.VARIABLES,
            Formats.PROPERTIES,
            Formats.KUBEFLOW,
            Formats.EMR_STEP,
            Formats.DATAPROC,
            Formats.LIVY);

    private static final int JOBS = Integer.getInteger("sparkfit.benchmark.jobs", 5_000);
    private static final int OTHER_FILES = JOBS * 20;
    private static final int FILES_PER_FOLDER = 500;
    private static final int RUNS = 3;

    private static final Map<String, String> OTHERS = Map.of(
            "Order.java", "    public long total(Order order) { return order.lines().size(); }\n",
            "report.py", "def total(frame):\n    return frame.groupBy('day').count()\n",
            "deployment.yaml", "---\nkind: Deployment\nspec:\n  replicas: 2\n  args: [serve]\n",
            "package.json", "{\"name\": \"dashboard\", \"files\": [\"dist\"]}\n",
            "build.sh", "make -j4 && cp build/app \"$TARGET\"\n",
            "notes.md", "Run the nightly job before the report.\n");

    @Override
    public void run(Bench bench) throws Exception {
        Bench.Trial descriptions =
                audit(bench, jobs(bench.scratch.resolve("floor"), Formats.DESCRIPTION, JOBS), "yarn");
        descriptions.run();
        Bench.Sample floor = Bench.median(List.of(descriptions.run(), descriptions.run(), descriptions.run()));
        for (Formats format : NATIVE) {
            Path folder = jobs(bench.scratch.resolve(format.name()), format, JOBS);
            String name = "%,d jobs as %s, one run, against descriptions"
                    .formatted(JOBS, format.name().toLowerCase(Locale.ROOT).replace('_', ' '));
            bench.row(name, audit(bench, folder, format.manager()).run(), floor, "2");
        }

        Path repository = jobs(bench.scratch.resolve("repository"), Formats.SCRIPT, 20);
        List<String> names = OTHERS.keySet().stream().sorted().toList();
        for (int file = 0; file < OTHER_FILES; file++) {
            String name = names.get(file % names.size());
            write(repository, file, name, OTHERS.getOrDefault(name, "").repeat(30));
        }
        bench.compare(
                "20 jobs among %,d other files, against reading them".formatted(OTHER_FILES),
                audit(bench, repository, "yarn"),
                bench.java(ReadOnly.class, repository),
                "",
                RUNS);
    }

    private static Bench.Trial audit(Bench bench, Path folder, String manager) {
        return onSixNodes(bench, "audit", folder, manager);
    }

    static Bench.Trial onSixNodes(Bench bench, String command, Path path, String manager) {
        return bench.sparkfit(
                command,
                path,
                "--format",
                "json",
                "--manager",
                manager,
                "--nodes",
                6,
                "--node-cores",
                16,
                "--node-memory",
                "64g");
    }

    private static Path jobs(Path folder, Formats format, int count) throws IOException {
        Random random = new Random(1);
        for (int job = 0; job < count; job++) {
            write(
                    folder,
                    job,
                    format.file(),
                    format.write(new TreeMap<>(Map.of(
                            "spark.executor.instances", "" + (1 + random.nextInt(30)),
                            "spark.executor.cores", "" + (1 + random.nextInt(8)),
                            "spark.executor.memory", (2 + random.nextInt(30)) + "g"))));
        }
        return folder;
    }

    private static void write(Path root, int number, String name, String text) throws IOException {
        Path folder = Files.createDirectories(root.resolve("part" + number / FILES_PER_FOLDER));
        Files.writeString(folder.resolve(number + "-" + name), text);
    }

    /** The floor: every file's bytes, and nothing done with them. */
    public static final class ReadOnly {
        private ReadOnly() {}

        public static void main(String[] arguments) throws IOException {
            long bytes = 0;
            try (Stream<Path> files = Files.find(Path.of(arguments[0]), 2, (path, kind) -> kind.isRegularFile())) {
                for (Path file : files.toList()) {
                    bytes += Files.readAllBytes(file).length;
                }
            }
            System.out.println(bytes);
        }
    }
}
