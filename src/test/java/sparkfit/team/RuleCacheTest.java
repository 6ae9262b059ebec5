package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;
import static sparkfit.team.TeamFolder.limit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sparkfit.Advisor;

class RuleCacheTest {
    private TeamFolder team;
    private Path cache;

    @BeforeEach
    void newFolders(@TempDir Path rules, @TempDir Path home) throws IOException {
        team = new TeamFolder(rules).rules(limit("acme-max-cores", "cores > 4"));
        cache = home.resolve("cache");
    }

    @Test
    void aSecondRunUsesTheEntryAndAnEditReplacesIt() throws IOException {
        assertThat(advisedCores()).isEqualTo(4);
        FileTime marked = mark();
        assertThat(advisedCores()).isEqualTo(4);
        assertThat(Files.getLastModifiedTime(entry())).isEqualTo(marked);

        team.rules(limit("acme-max-cores", "cores > 3"));
        assertThat(advisedCores()).isEqualTo(3);
        assertThat(Files.getLastModifiedTime(entry())).isNotEqualTo(marked);
    }

    @Test
    void damageCostsOnlyTime() throws IOException {
        advisedCores();
        byte[] whole = Files.readAllBytes(entry());
        byte[] flipped = whole.clone();
        flipped[whole.length - 100] ^= 1;

        for (byte[] damaged : List.of(new byte[0], Arrays.copyOf(whole, whole.length / 2), flipped)) {
            Files.write(entry(), damaged);
            assertThat(advisedCores()).isEqualTo(4);
            assertThat(Files.readAllBytes(entry())).isNotEqualTo(damaged);
        }
    }

    @Test
    void aCacheThatCannotBeMadeCostsOnlyTime() throws IOException {
        Files.writeString(cache, "a file in the way");

        assertThat(advisedCores()).isEqualTo(4);
    }

    @Test
    void theCacheIsPrivateAndAnEntryThatOthersCouldWriteIsNotTrusted() throws IOException {
        advisedCores();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(cache)))
                .isEqualTo("rwx------");

        FileTime marked = mark();
        Files.setPosixFilePermissions(entry(), PosixFilePermissions.fromString("rw-rw-rw-"));
        advisedCores();

        assertThat(Files.getLastModifiedTime(entry())).isNotEqualTo(marked);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(entry())))
                .isEqualTo("rw-------");
    }

    @Test
    void runsThatStartTogetherLeaveOneWholeEntry() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(4);
        Callable<Integer> run = this::advisedCores;
        for (Future<Integer> cores : threads.invokeAll(List.of(run, run, run, run))) {
            assertThat(cores.get()).isEqualTo(4);
        }
        threads.shutdown();

        FileTime marked = mark();
        assertThat(advisedCores()).isEqualTo(4);
        assertThat(Files.getLastModifiedTime(entry())).isEqualTo(marked);
    }

    @Test
    void theBuiltInRulesArePrecompiledAndNeedNoCache() {
        Advisor.builder().cache(cache).build();

        assertThat(cache)
                .as("an entry means that the build could not precompile a file")
                .doesNotExist();
    }

    private int advisedCores() {
        return Advisor.builder()
                .rules(team.path())
                .cache(cache)
                .build()
                .advise(Path.of("samples/worked-example.yaml"))
                .get(0)
                .recommended()
                .cores();
    }

    private FileTime mark() throws IOException {
        return Files.getLastModifiedTime(
                Files.setLastModifiedTime(entry(), FileTime.from(Instant.now().minusSeconds(3600))));
    }

    private Path entry() throws IOException {
        try (Stream<Path> files = Files.list(cache)) {
            List<Path> entries = files.toList();
            assertThat(entries).hasSize(1);
            return entries.get(0);
        }
    }
}
