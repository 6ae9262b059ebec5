package sparkfit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sparkfit.cli.Repository.CLUSTER;
import static sparkfit.cli.Repository.SOUND;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class OverwriteTest {
    private Repository repository;
    private Path job;
    private Path sourced;

    @BeforeEach
    void aScriptThatSourcesAnother(@TempDir Path root) {
        repository = new Repository(root);
        sourced = repository.write("sizes.inc", "CORES=4\n");
        job = repository.write("job.sh", ". ./sizes.inc\nspark-submit --executor-cores $CORES a.jar\n");
    }

    @Test
    void aFileThatTheRunReadIsKeptUnderAnyName() throws IOException {
        Path symbolic = Files.createSymbolicLink(job.resolveSibling("symbolic.txt"), sourced);
        Path hard = Files.createLink(job.resolveSibling("hard.txt"), sourced);

        for (Path target : List.of(sourced, symbolic, hard)) {
            assertThat(List.of(
                            Run.of("advise", job, "--output", target),
                            Run.of("audit", job, "--output", target),
                            Run.of("audit", job, "--write-baseline", target)))
                    .allSatisfy(run -> assertThat(run.err()).contains("would write over a file that this command uses"))
                    .allMatch(run -> run.exit() == 2);
            assertThat(target).hasContent("CORES=4\n");
        }
    }

    @Test
    void whatOneRunReadDoesNotBindTheNext() {
        Run.of("advise", job).result();

        Run.of("advise", repository.write("other.yaml", SOUND), "--output", sourced)
                .result();

        assertThat(sourced).content().contains("other");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            other.yaml    | job: {}
            etl.py        | print(1)
            package.json  | {"name": "site"}
            run           | #!/bin/sh
            yarn-site.xml | <configuration/>
            spark.conf    | spark.executor.cores 4
            """)
    void aUsersFileIsKeptEvenIfTheRunDidNotReadIt(String name, String text) {
        Path file = repository.write(name, text);

        assertThat(Run.of("audit", job, "--output", file).problem()).contains("no earlier report");
        assertThat(Run.of("audit", job, "--write-baseline", file).problem()).contains("no earlier baseline");
        assertThat(file).hasContent(text);
    }

    @ParameterizedTest
    @CsvSource({"conf, tuned.conf", "submit, flags.sh", "text, advice", "json, advice.json", "html, advice.html"})
    void earlierAdviceIsReplaced(String format, String name) {
        Path large = repository.write("large.yaml", CLUSTER + Repository.TOO_LARGE);
        Object[] advise = {"advise", large, "--format", format, "--output", large.resolveSibling(name)};

        assertThat(List.of(Run.of(advise), Run.of(advise))).allMatch(run -> run.exit() == 0);
    }
}
