package sparkfit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sparkfit.cli.Repository.CLUSTER;
import static sparkfit.cli.Repository.SOUND;
import static sparkfit.cli.Repository.TOO_LARGE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sparkfit.Advisor;

/** The last moment of a write: the new text is on the disk, and has not yet taken the old file's place. */
@DisabledOnOs(OS.WINDOWS)
class KilledWriteTest {
    private static final String MAX_CORES = """
            package acme
            import sparkfit.facts.*
            global sparkfit.facts.Report report
            rule "Few cores" @id("acme-max-cores") when $shape : Shape(cores > %d) then report.against($shape, "too many"); end
            """;

    @TempDir
    Path folder;

    @TempDir
    Path cache;

    @Test
    void aKilledFixLeavesTheOldFileAndTheNextOneClearsUp() throws Exception {
        Repository repository = new Repository(folder);
        Path job = repository.write("job.yaml", CLUSTER + TOO_LARGE);
        Path usersOwn = repository.write(".sparkfit-notes.partial", "mine");

        try (PausedRun fix = PausedRun.beforeRename(cache, "fix", job)) {
            fix.kill();
        }

        assertThat(job).hasContent(CLUSTER + TOO_LARGE);
        assertThat(filesIn(folder))
                .filteredOn(file -> !file.equals(job) && !file.equals(usersOwn))
                .singleElement()
                .satisfies(leftover -> assertThat(leftover).content().contains("spark.executor.cores: 5"));
        assertThat(Repository.names(repository.json())).containsExactly("job");

        Run.of("fix", job).result();
        assertThat(job).content().contains("spark.executor.cores: 5");
        assertThat(filesIn(folder)).containsExactlyInAnyOrder(job, usersOwn);
    }

    @Test
    void clearingUpDoesNotFailARunThatIsStillWriting() throws Exception {
        Path first = new Repository(folder).write("first.yaml", CLUSTER + TOO_LARGE);
        Path second = new Repository(folder).write("second.yaml", CLUSTER + TOO_LARGE);

        try (PausedRun fix = PausedRun.beforeRename(cache, "fix", first)) {
            Run.of("fix", second).result();
            assertThat(fix.finish()).isZero();
        }

        assertThat(first).hasSameTextualContentAs(second).content().contains("spark.executor.cores: 5");
        assertThat(filesIn(folder)).containsExactlyInAnyOrder(first, second);
    }

    @Test
    void aKilledCacheWriteLeavesTheOldEntry() throws Exception {
        Repository repository = new Repository(folder);
        Path job = repository.write("job.yaml", CLUSTER + SOUND);
        Path rules = repository.write("rules/acme.drl", MAX_CORES.formatted(4)).getParent();
        assertThat(advisedCores(rules, job)).isEqualTo("4");
        assertThat(filesIn(cache)).hasSize(1);
        Path entry = filesIn(cache).get(0);
        byte[] old = Files.readAllBytes(entry);

        repository.write("rules/acme.drl", MAX_CORES.formatted(3));
        try (PausedRun advise = PausedRun.beforeRename(cache, "advise", job, "--rules", rules)) {
            advise.kill();
        }

        assertThat(entry).hasBinaryContent(old);
        assertThat(advisedCores(rules, job)).isEqualTo("3");
        assertThat(Files.readAllBytes(entry)).isNotEqualTo(old);
    }

    private String advisedCores(Path rules, Path job) {
        return Advisor.builder()
                .rules(rules)
                .cache(cache)
                .build()
                .advise(job)
                .get(0)
                .conf()
                .get("spark.executor.cores");
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
