package sparkfit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sparkfit.cli.Repository.CLUSTER;
import static sparkfit.cli.Repository.FAT;
import static sparkfit.cli.Repository.TOO_LARGE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Full disks, closed pipes and kills, through the launcher. */
@EnabledOnOs(OS.LINUX)
class FailedWriteTest {
    /** Each report on it, and the file itself, is larger than one block. */
    private static final String JOBS = CLUSTER + ("---\n" + TOO_LARGE).repeat(12);

    @TempDir
    Path home;

    @TempDir
    Path folder;

    private Shell shell;
    private Path jobs;
    private Path old;

    @BeforeEach
    void install() throws IOException {
        shell = Shell.install(home);
        jobs = new Repository(folder).write("jobs.yaml", JOBS);
        old = new Repository(folder).write("old.txt", "old\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"fix jobs.yaml", "advise jobs.yaml --output old.txt", "audit jobs.yaml --write-baseline old.txt"
            })
    void aFullDiskLeavesTheOldFile(String command) throws Exception {
        Run run = shell.run(folder, "ulimit -f 1; sparkfit " + command + " >/dev/null");

        assertThat(run.problem()).endsWith("File too large");
        assertUntouched();
    }

    @Test
    void aFullDiskLeavesNoHalfOfANewRule() throws Exception {
        assertThat(shell.run(folder, "(ulimit -f 0; sparkfit rules new acme . 2>&1); echo $?")
                        .out())
                .endsWith("File too large\n2\n");
        assertUntouched();
    }

    @Test
    void aFullCacheCostsOnlyTime() throws Exception {
        Run run = shell.run(
                home,
                "ulimit -f 1; SPARKFIT_CACHE=cache sparkfit advise " + jobs + " --format submit --rules "
                        + Path.of("samples/team-rules").toAbsolutePath());

        assertThat(run.result()).contains("--executor-cores");
        assertThat(home.resolve("cache")).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help >/dev/full", "audit jobs.yaml --write-baseline old.txt >/dev/full"})
    void outputThatIsLostIsAProblem(String command) throws Exception {
        assertThat(shell.run(folder, "sparkfit " + command).problem()).startsWith("standard output");
        assertUntouched();
    }

    @Test
    void aClosedPipeIsAProblem() throws Exception {
        Run run = shell.run(folder, "exec 3>&1; (sparkfit advise jobs.yaml; echo $? >&3) | true");

        assertThat(run.out()).isEqualTo("2\n");
        assertThat(run.err()).isEqualTo("sparkfit: standard output: Broken pipe\n");
    }

    /** The audit has begun its report when it opens the pipe, and cannot end while the pipe stays open. */
    @ParameterizedTest
    @ValueSource(strings = {"TERM", "KILL"})
    void aKillLeavesTheOldFileAndNothingElse(String signal) throws Exception {
        Run run = shell.run(folder, """
                mkfifo "$JAR.yaml"
                sparkfit audit jobs.yaml "$JAR.yaml" --format json --output old.txt &
                exec 3>"$JAR.yaml"
                ls -l /proc/$!/fd | grep -c partial
                kill -%s $!
                wait $!
                """.formatted(signal));

        assertThat(run.out()).as("reports under way").isEqualTo("1\n");
        assertThat(run.exit()).isGreaterThan(128);
        assertUntouched();
    }

    @Test
    void filesThatTheShellOpenedAreAddedTo() throws Exception {
        new Repository(folder).write("jobs.yaml", CLUSTER + FAT);
        String flags = Run.of("advise", jobs, "--format", "submit").result();

        shell.run(folder, """
                        { echo before; sparkfit advise jobs.yaml --format submit --output /dev/stdout; echo after; } >old.txt
                        sparkfit advise jobs.yaml --format submit --output /dev/stderr 2>>old.txt
                        """).result();

        assertThat(old).hasContent("before\n" + flags + "after\n" + flags);
    }

    @Test
    void noReportTakesThePlaceOfAnInput() {
        Path same = folder.resolve("./jobs.yaml");

        assertThat(List.of(
                        Run.of("fix", jobs, "--output", same),
                        Run.of("advise", "--cluster", jobs, "--output", same),
                        Run.of("advise", "--event-log", old, "--output", old),
                        Run.of("audit", jobs, "--write-baseline", same),
                        Run.of("audit", folder, "--output", same),
                        Run.of("audit", jobs, "--baseline", old, "--output", old)))
                .allSatisfy(run -> assertThat(run.problem()).contains("would write over"));
        assertUntouched();
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "sarif", "text", "csv", "junit", "html"})
    void anEarlierReportInTheAuditedFolderIsReplaced(String format) {
        for (String name : List.of("report", "report." + format)) {
            Object[] audit = {"audit", folder, "--format", format, "--output", folder.resolve(name)};

            assertThat(List.of(Run.of(audit), Run.of(audit)))
                    .noneMatch(run -> run.err().contains("would write over"));
        }
    }

    @Test
    void noReportTakesThePlaceOfAnInputInTheAuditedFolder() throws IOException {
        Repository repository = new Repository(folder);
        List<Path> inputs = List.of(
                repository.write("run", "#!/bin/sh\nspark-submit --executor-cores 4 a.jar\n"),
                repository.write("cluster.yaml", CLUSTER),
                Files.copy(Path.of("samples/event-logs/gc.zstd"), folder.resolve("gc.zstd")));

        assertThat(inputs)
                .allSatisfy(
                        input -> assertThat(repository.audit("--output", input).problem())
                                .contains("would write over"));
    }

    @Test
    void aNamedPipeStaysOne() throws Exception {
        Run run = shell.run(
                folder, "mkfifo pipe; cat pipe & sparkfit advise jobs.yaml --output pipe; wait; test -p pipe");

        assertThat(run.result()).contains("container-too-large");
    }

    @Test
    void runningOutOfMemoryIsNotTakenForAFinding() throws Exception {
        new Repository(home).write("large.yaml", ("---\n" + FAT).repeat(100_000));

        Run run = shell.run(home, "java -Xmx24m -XX:+UseSerialGC -jar \"$JAR\" audit large.yaml --output " + old);

        assertThat(run.problem()).startsWith("out of memory");
        assertUntouched();
    }

    private void assertUntouched() {
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("jobs.yaml", "old.txt");
        assertThat(jobs).hasContent(JOBS);
        assertThat(old).hasContent("old\n");
    }
}
