package sparkfit.eventlog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sparkfit.cli.Repository;
import sparkfit.cli.Run;

/** A damaged log may be of the one run that needed the most, so it is never passed over. */
class DamagedLogsTest {
    @TempDir
    Path folder;

    private Path logs;
    private Path script;

    @BeforeEach
    void writeAJobAndAWholeLog() throws IOException {
        logs = Files.createDirectory(folder.resolve("logs"));
        Files.writeString(logs.resolve("application_1_2"), Evidence.roomy());
        script = Files.writeString(folder.resolve("job.sh"), Evidence.SUBMIT + " --name nightly app.jar\n");
    }

    @ParameterizedTest
    @CsvSource({
        "application_1_1.zstd, ZSTD, 200",
        "application_1_1.lz4, LZ4, 200",
        "application_1_1.gz, GZIP, 20",
        "application_1_1, PLAIN, 0",
        "application_1_1, PLAIN, 10",
        "monday.zstd, ZSTD, 200",
        "monday.zstd, ZSTD, 0",
        "monday, PLAIN, 100"
    })
    void aLogThatIsCutBeforeItNamesItsJob(String name, Codec codec, int bytes) throws IOException {
        Files.write(logs.resolve(name), Arrays.copyOf(Logs.packed(codec, Evidence.roomy()), bytes));

        everyCommandNames(name);
    }

    @Test
    void aZipThatIsCutOrHoldsACutLog() throws IOException {
        Path zip = logs.resolve("eventLogs-app.zip");
        Files.write(zip, Arrays.copyOf(Logs.zip("application_1_1", Evidence.roomy()), 300));
        everyCommandNames("eventLogs-app.zip");

        Files.write(zip, Logs.zip("application_1_1", "{", "application_1_3", Evidence.roomy()));
        everyCommandNames("application_1_1");
    }

    @Test
    void aRollingLogWithNoEventsOrAPartThatIsCut() throws IOException {
        Path rolling = Files.createDirectory(logs.resolve("eventlog_v2_app"));
        Files.createFile(rolling.resolve("appstatus_app"));
        everyCommandNames("eventlog_v2_app");

        Files.writeString(rolling.resolve("events_1_app"), Evidence.roomy());
        Files.write(
                rolling.resolve("events_2_app.zstd"), Arrays.copyOf(Logs.packed(Codec.ZSTD, Evidence.roomy()), 200));
        Files.writeString(rolling.resolve("events_3_app"), "");
        everyCommandNames("events_2_app.zstd");
    }

    @Test
    void aLogThatHasLostItsStartIsNotTakenForAnotherJobs() throws IOException {
        String log = Evidence.roomy();
        Files.writeString(logs.resolve("tail"), log.substring(log.indexOf("{\"Event\":\"SparkListenerExecutorAdded")));

        assertThat(Run.of("fix", script, "--event-log", logs).problem()).contains("tail: this log lacks its start");
    }

    @Test
    void otherFilesBesideLogsAreNoDamage() throws IOException {
        Files.createFile(logs.resolve("_SUCCESS"));
        Files.writeString(logs.resolve("application_1_2.txt"), "the driver's output");
        Files.write(logs.resolve("table.gz"), Logs.packed(Codec.GZIP, "a,b"));

        assertThat(Evidence.heap(Evidence.job("advise", script, "--event-log", logs)))
                .isEqualTo(Evidence.SHRUNK);
    }

    @Test
    void anAuditTakesNothingAwayBesideADamagedLog() throws IOException {
        assertThat(Evidence.heap(Evidence.job("audit", logs))).isEqualTo(Evidence.SHRUNK);

        Files.writeString(logs.resolve("application_1_1"), "{");

        assertThat(Evidence.heap(Repository.parse(
                                Run.of("audit", logs, "--format", "json").out())
                        .at("/jobs/0")))
                .isEqualTo("16g");
    }

    private void everyCommandNames(String name) {
        for (Run run : List.of(
                Run.of("advise", "--event-log", logs),
                Run.of("fix", script, "--event-log", logs),
                Run.of("audit", logs, "--format", "json"))) {
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err()).contains(name);
        }
        assertThat(script).content().contains("16g");
    }
}
