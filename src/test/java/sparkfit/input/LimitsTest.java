package sparkfit.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sparkfit.cli.Run;
import sparkfit.cli.Shell;
import sparkfit.facts.Origin;
import sparkfit.input.project.Glob;

/** Input beyond each limit of docs/limits.md, through the real launcher with a heap of 256 MiB. */
class LimitsTest {
    private static final int MIB = 1 << 20;
    private static final String SMALL_HEAP = "SPARKFIT_JAVA_OPTS=-Xmx256m sparkfit ";
    private static final String JOB = "job:\n  conf: {spark.executor.cores: 4}\n";
    private static final String CALL = "spark-submit app.jar\n";
    private static final String LOG_START = "{\"Event\":\"SparkListenerLogStart\"}\n";
    private static final String STAGE = "{\"Event\":\"SparkListenerTaskEnd\",\"Stage ID\":%d}\n";

    @TempDir
    Path folder;

    @TempDir
    Path home;

    private final Map<String, String> causes = new TreeMap<>();

    @Test
    void anAuditNamesEachFileThatIsOverALimit() throws IOException, InterruptedException {
        yamlFiles();
        scripts();
        logs();

        Run run = Shell.install(home).run(folder, SMALL_HEAP + "audit . --threads 1 --format csv");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out() + run.err()).doesNotContain("Exception", "\tat ", "out of memory");
        assertThat(run.err().lines()).hasSameSizeAs(causes.keySet());
        causes.forEach((name, cause) -> assertThat(run.err().lines().filter(line -> line.contains(name)))
                .singleElement()
                .asString()
                .contains(cause));
    }

    static Stream<Arguments> clusters() {
        String list = "{\"kind\": \"List\", \"items\": ";
        return Stream.of(
                Arguments.of("over the limit of 128 MiB", list, 128 * MIB + 1),
                Arguments.of("only a dump in JSON may be larger", "kind: List\n", 16 * MIB + 1),
                Arguments.of("over the limit of 1000000 values", list + "[" + "0,".repeat(1_000_000), 0),
                Arguments.of("over a limit: String value length", list + "[\"" + "x".repeat(1_000_001) + "\"]}", 0),
                Arguments.of("nested more than 100 deep", list + "[".repeat(200), 0),
                Arguments.of("\"100\"", "<a>".repeat(101), 0));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("clusters")
    void aClusterFile(String cause, String start, int size) throws IOException, InterruptedException {
        padded("cluster", start, size);

        assertThat(problem("advise --cluster cluster")).startsWith("cluster").contains(cause);
    }

    @Test
    void aGlob() throws IOException, InterruptedException {
        assertThat(problem("audit . --exclude '" + "*a".repeat(11) + "'")).contains("10 wildcards");
    }

    @Test
    void theLongestGlobStillMatches() {
        // Two braces and 4,998 choices of two characters leave two for the last choice.
        String choices = "{" + "a,".repeat(4998);

        assertThat(new Glob(choices + "ml}", Origin.NOWHERE).matches(Path.of("jobs/ml")))
                .isTrue();
        assertThatThrownBy(() -> new Glob(choices + "etl}", Origin.NOWHERE))
                .hasMessageContaining("limit of 10000 characters");
    }

    @Test
    void pinsAndIgnoresInCommentsCountTogether() {
        String most = CALL + each(5000, "# sparkfit: pin spark.k%1$d\n# sparkfit: ignore rule-%1$d -- why\n");

        assertThat(JobFiles.parse(most, "a.sh", Map.of()).get(0).job().ignores())
                .hasSize(5000);
        assertThatThrownBy(() -> JobFiles.parse(most + "# sparkfit: pin spark.more", "a.sh", Map.of()))
                .hasMessageStartingWith("a.sh:10002: ")
                .hasMessageContaining("over the limit of 10000");
    }

    @Test
    void aLogOf400000StagesFits() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("log"), LOG_START + each(400_000, STAGE));

        assertThat(Shell.install(home)
                        .run(folder, SMALL_HEAP + "advise --event-log log --format json")
                        .result())
                .contains("\"tasks\": 400000");
    }

    @Test
    void scriptsThatIncludeEachOtherAreReadOnce() throws IOException {
        Files.writeString(folder.resolve("other.sh"), "MEM=${MEM}g\n. ./other.sh\n. ./third.sh\n");
        Files.writeString(folder.resolve("third.sh"), ". ./other.sh\n");
        Path script = Files.writeString(
                folder.resolve("run.sh"), "MEM=4\n. ./other.sh\nspark-submit --executor-memory $MEM app.jar");

        assertThat(JobFiles.read(script, Map.of())
                        .get(0)
                        .job()
                        .conf()
                        .get("spark.executor.memory")
                        .text())
                .isEqualTo("4g");
    }

    private void yamlFiles() throws IOException {
        padded("large.yaml", JOB, 16 * MIB + 1);
        causes.put("large.yaml", "over the limit of 16 MiB");
        over("line.yaml", JOB + "#".repeat(1_000_001), ":3: the line is over the limit of 1000000 characters");
        over("deep.yaml", JOB + "  labels: " + "[".repeat(101), "nested more than 100 deep");
        over("values.yaml", JOB + "  pin:\n" + "  - a\n".repeat(500_000), "over the limit of 500000 values");
        over("jobs.yaml", "---\njob:\n".repeat(20_001), "over the limit of 20000 jobs");
        over("keys.yaml", "job:\n  conf:\n" + each(10_001, "    spark.k%d: 1\n"), "over the limit of 10000 keys");
        // Ten aliases a level make 1,111,111 values at the sixth.
        over(
                "aliases.yaml",
                JOB + "a0: &a0 x\n" + each(9, "a%2$d: &a%2$d [" + "*a%1$d,".repeat(10) + "]\n"),
                ":9: aliases stand for more than 500000 values");
        over(
                "letters.yaml",
                JOB + "a: &a " + "x".repeat(100_000) + "\nb: [" + "*a,".repeat(400) + "]",
                "aliases stand for more than 32000000 characters");
        over(
                "tower.yaml",
                JOB + "a0: &a0 x\n" + each(2, "a%2$d: &a%2$d " + "[".repeat(60) + "*a%1$d" + "]".repeat(60) + "\n"),
                "nested more than 100 deep");
    }

    private void scripts() throws IOException {
        over("long.sh", CALL + "#".repeat(MIB), "over the limit of 1 MiB");
        over("long.conf", "spark.executor.cores 4\n" + "#".repeat(MIB), "over the limit of 1 MiB");
        over("brackets.sh", CALL + "$(".repeat(51), "nested more than 50 deep");
        over("branches.sh", CALL + "if a; then\n".repeat(51), "nested more than 50 deep");
        over("eval.sh", CALL + "A='eval $A'; eval $A", "nested more than 50 deep");
        over("doubles.sh", CALL + "A=a\n" + "A=$A$A\n".repeat(60), "expands to over 8000000 characters");
        over(
                "forks.sh",
                CALL + "f0() { :; }\n" + each(40, "f%2$d() { f%1$d; f%1$d; }\n") + "f40",
                "expands to over 500000 words");
        over("calls.sh", CALL.repeat(20_001), "over the limit of 20000 jobs");
        Files.writeString(folder.resolve("settings.txt"), "#".repeat(MIB));
        over(
                "includes.sh",
                CALL + ". settings.txt\n".repeat(5),
                "the files that it includes are over the limit of 4 MiB");
    }

    private void logs() throws IOException {
        // At 370 bytes each, they pass 70% of 256 MiB.
        over("stages.jsonl", LOG_START + each(510_000, STAGE), "more stages than fit in Java's heap");
        padded("line.jsonl", LOG_START + "{\"Event\":\"SparkListenerTaskEnd\",", 33 * MIB);
        causes.put("line.jsonl", "a line is longer than the limit of 32 MiB");
        // No log is too large by itself, but the archive is.
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("packed.zip")))) {
            byte[] log = Zstd.compress((LOG_START
                            + "{\"Event\":\"SparkListenerApplicationStart\",\"App Name\":\"a\"}\n{\"Event\":\"Other\""
                            + " ".repeat(30 * MIB) + "}")
                    .getBytes(StandardCharsets.UTF_8));
            for (int copy = 0; copy < 9; copy++) {
                zip.putNextEntry(new ZipEntry("log" + copy));
                zip.write(log);
            }
        }
        causes.put("packed.zip", "it unpacks to over 1000 times its size");
        try (ZipOutputStream zip = new ZipOutputStream(
                new BufferedOutputStream(Files.newOutputStream(folder.resolve("local-1700000000.zip"))))) {
            for (int entry = 0; entry <= 100_000; entry++) {
                zip.putNextEntry(new ZipEntry("log" + entry));
            }
        }
        causes.put("local-1700000000.zip", "the archive has over 100000 files");
    }

    private void over(String name, String text, String cause) throws IOException {
        Files.writeString(folder.resolve(name), text);
        causes.put(name, cause);
    }

    /** A file that is filled up with zeros, which take no room on the disk. */
    private void padded(String name, String start, int size) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(
                Files.writeString(folder.resolve(name), start).toFile(), "rw")) {
            file.setLength(Math.max(size, file.length()));
        }
    }

    /** The template filled in with each number and the one after it. */
    private static String each(int count, String template) {
        return IntStream.range(0, count)
                .mapToObj(number -> String.format(Locale.ROOT, template, number, number + 1))
                .collect(Collectors.joining());
    }

    private String problem(String arguments) throws IOException, InterruptedException {
        return Shell.install(home).run(folder, SMALL_HEAP + arguments).problem();
    }
}
