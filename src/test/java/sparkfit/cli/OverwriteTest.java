package sparkfit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static sparkfit.cli.Repository.CLUSTER;
import static sparkfit.cli.Repository.SOUND;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@DisabledOnOs(OS.WINDOWS)
class OverwriteTest {
    private Repository repository;
    private Path job;
    private Path sourced;

    @BeforeEach
    void aScriptThatSourcesAnother(@TempDir Path root) {
        repository = new Repository(root);
        sourced = repository.write("sizes.txt", "CORES=4\n");
        job = repository.write("job.sh", ". ./sizes.txt\nspark-submit --executor-cores $CORES a.jar\n");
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
            env.sh        | export REGION=west
            .env          | REGION=west
            a.properties  | db.host=localhost
            a.cron        | 0 3 * * * backup
            index.html    | <html></html>
            README.txt    | Read me
            tool.args     | --verbose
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

    @Test
    void handWrittenDefaultsAreKeptAlthoughTheyStartWithAComment() {
        String text = "# defaults\nspark.executor.memory 8g\n";
        Path defaults = repository.write("spark-defaults.conf", text);

        assertThat(Run.of("advise", job, "--format", "conf", "--output", defaults)
                        .problem())
                .contains("no earlier report");
        assertThat(defaults).hasContent(text);
    }

    static Stream<Arguments> replaceable() {
        return Stream.of(
                arguments(
                        "tuned.conf", "# etl\n# fat-executor: With 5 cores it has 85 slots.\nspark.executor.cores 5\n"),
                arguments("audit", "3 jobs: 0 with errors, 0 with warnings, 3 with neither.\n"),
                arguments("fixes", "etl a.sh:7: 3 changes made; no findings left\n"),
                arguments("flags", "--num-executors 17 --conf 'spark.executor.extraJavaOptions=-Xms1g -Xss1m'\n"),
                arguments("night.log", "anything"));
    }

    @ParameterizedTest
    @MethodSource("replaceable")
    void aReportIsKnownByItsTextOrItsName(String name, String text) {
        Path file = repository.write(name, text);

        Run.of("advise", job, "--format", "json", "--output", file).result();

        assertThat(file).content().contains("schemaVersion");
    }
}
