package sparkfit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sparkfit.cli.Repository.CLUSTER;
import static sparkfit.cli.Repository.TOO_LARGE;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Jobs as people have them at hand: in any editor's encoding, in a pipe, or only in their heads. */
class OrdinaryInputTest {
    private static final String COMMENTED = "# by Zo\u00eb\n" + CLUSTER + TOO_LARGE;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "ISO-8859-1"})
    void anotherEncodingIsReadAndNeverEdited(Charset encoding) throws IOException {
        Path file = Files.writeString(folder.resolve("a.yaml"), COMMENTED, encoding);

        assertThat(current(Run.of("advise", file, "--format", "json").result(), "cores"))
                .isEqualTo(16);
        assertThat(Run.of("fix", file).problem()).contains("not edited, since it is not UTF-8");
        assertThat(file).hasBinaryContent(COMMENTED.getBytes(encoding));
    }

    @Test
    void aTabMayFollowAColon() throws IOException {
        Path file =
                Files.writeString(folder.resolve("a.yaml"), "job:\t\n  conf:\n    spark.executor.cores:\t3\t# few\n");

        assertThat(current(Run.of("advise", file, "--format", "json").result(), "cores"))
                .isEqualTo(3);
    }

    @Test
    void aFixKeepsTheTabs() throws IOException {
        Path file = Files.writeString(folder.resolve("a.yaml"), CLUSTER + TOO_LARGE.replace(": ", ":\t"));

        Run.of("fix", file).result();

        assertThat(file).content().contains("spark.executor.cores:\t5\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "job: {conf: {spark.executor.cores: 3}}",
                "spark.executor.cores 3",
                "spark-submit --executor-cores 3 a.jar",
                "cd /jobs && spark-submit --executor-cores 3 a.jar",
                "{\"file\": \"a.jar\", \"executorCores\": 3}",
                "apiVersion: sparkoperator.k8s.io/v1beta2\nkind: SparkApplication\nspec: {executor: {cores: 3}}"
            })
    void standardInputMayBeInAnyFormat(String text) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Console console = new Console(new ByteArrayInputStream(text.getBytes(UTF_8)), out, out, Map.of(), false);

        Main.run(new String[] {"advise", "-", "--format", "json"}, console);

        assertThat(current(out.toString(UTF_8), "cores")).isEqualTo(3);
    }

    @Test
    void confWinsOverTheFileAndSettlesWhatItLeftUnknown() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.sh"), "spark-submit --num-executors 7 --executor-cores 2 --executor-memory $M a.jar");

        String report = Run.of(
                        "advise",
                        file,
                        "--conf",
                        "spark.executor.cores=3",
                        "--conf=spark.executor.memory=9g",
                        "--format=json")
                .result();

        assertThat(current(report, "cores")).isEqualTo(3);
        assertThat(current(report, "heapMiB")).isEqualTo(9 * 1024);
        assertThat(current(report, "executors")).isEqualTo(7);
    }

    @Test
    void confAloneIsAJob() {
        Run run = Run.of(
                "advise", "--conf=spark.executor.memory=90g", "--nodes=2", "--node-cores=8", "--node-memory=32g");

        assertThat(run.result()).contains("container-too-large");
        assertThat(Run.of("advise", "--conf", "90g").problem()).startsWith("--conf takes KEY=VALUE");
    }

    @Test
    void aFlawInTheFileIsNamedAsWhyThereIsNoConfig() throws IOException {
        Path file = Files.writeString(folder.resolve("a.yaml"), """
                apiVersion: sparkoperator.k8s.io/v1beta2
                kind: SparkApplication
                spec:
                  type: Skala
                  executor: {cores: 2, memory: 8Gi}
                """);

        assertThat(Run.of("advise", file, "--format", "submit").err())
                .contains("type is Skala")
                .doesNotContain("8Gi");
    }

    private static int current(String report, String figure) {
        JsonNode job = Repository.parse(report).at("/jobs/0");
        return job.get("current").get(figure).asInt();
    }
}
