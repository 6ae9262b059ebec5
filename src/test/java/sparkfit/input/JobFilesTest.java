package sparkfit.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sparkfit.facts.ProblemException;
import sparkfit.input.description.DescriptionFormat;
import sparkfit.input.job.FileName;
import sparkfit.input.job.ParsedJob;
import sparkfit.input.text.TextFile;

class JobFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "job:\n",
                "\uFEFF# a comment\r\n\r\nJOB:\r\n  name: a\r\n",
                "%YAML 1.1\n---\n'job': {}\n...\n",
                "  job:\n    name: a\n",
                "--- {job: {}}",
                "{\n  \"cluster\": {\"nodes\": {\"count\": 1, \"cores\": 4, \"memory\": \"8g\"}},\n  \"job\": {}\n}",
                "{\"job\":{\"name\":\"a \\\" } b\"}}",
                "job:\n  labels:\n    note: it's {\n  name: a\n"
            })
    void readsADescriptionHoweverItIsLaidOut(String text) throws IOException {
        assertThat(read(text)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "job: [unclosed\n",
                "job\n  name: a\n",
                "job:\n\tname: a\n",
                "job:\nname: a\n",
                "job:\n  name: a\nconf:\n  spark.executor.cores: 5\n",
                "jbo:\n  name: a\n",
                "jobs:\n  - conf: {spark.executor.cores: 5}\n",
                "- job:\n    conf: {spark.executor.cores: 5}\n",
                "name: a\nconf:\n  spark.executor.cores: 5\n",
                "clustr:\n  nodes: {count: 1, cores: 4, memory: 8g}\n",
                "cluster:\n  nodes: {count: 1, cores: 4, memory: 8g}\n  job:\n    name: a\n",
                "cluster:\n  nodes: {count: 1, cores: 4, memory: 8g}\ntask:\n  name: a\n",
                "{% if big %}\njob:\n  conf: {spark.executor.cores: 5}\n{% endif %}\n",
                "{\"job\": {\"name\": "
            })
    void aBrokenOrMisspeltDescriptionIsAProblem(String text) {
        assertThatExceptionOfType(ProblemException.class).isThrownBy(() -> read(text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "# job:\n",
                "cluster:\n  nodes: {count: 1, cores: 4, memory: 8g}\n",
                "cluster:\n  name: search\n",
                "cores: {max: 4}\nrules: {thin-executor: off}\n",
                "cluster: {nodes: {count: 1, cores: 4, memory: 8g}}\ncases:\n  - job: {conf: {spark.executor.cores: 5}}\n",
                "paths:\n  jobs: {cluster: {nodes: {count: 1, cores: 4, memory: 8g}}}\n",
                "on: push\njobs:\n  build:\n    runs-on: ubuntu-latest\n",
                "jobs:\n  - job: Build\n",
                "stages: [build]\njob:\n  script: make\n",
                "image: {tag: 1}\njob:\n  enabled: true\n",
                "- job:\n    name: nightly\n    builders: []\n",
                "{{- if .Values.x }}\nkind: Job\nmetadata: {{ toYaml . }}\n",
                "{\"name\": \"site\", \"scripts\": {\"job\": \"x\"}}",
                "[{\"job\": \"plumber\"}, broken"
            })
    void otherFilesArePassedOver(String text) throws IOException {
        assertThat(read(text)).isEmpty();
    }

    @Test
    void aFileThatIsTooLargeIsAProblemOnlyIfItLooksLikeAJob() throws IOException {
        String padding = "#".repeat(TextFile.MAX_MIB << 20);

        assertThatExceptionOfType(NotReadException.class).isThrownBy(() -> read("rows: []\n" + padding));
        assertThatExceptionOfType(ProblemException.class)
                .isThrownBy(() -> read("job: {}\n" + padding))
                .withMessageContaining("limit");
    }

    @Test
    void whateverFollowsAJobNeverHidesIt() {
        Random random = new Random(1);
        String[] pieces = {"\"", "'", "\\", "{", "}", "[", "#", ":", " ", "a", "\n    ", "\r\n    ", "---", "%"};
        for (int round = 0; round < 5000; round++) {
            StringBuilder text = new StringBuilder("job:\n  name: ");
            random.ints(12, 0, pieces.length).forEach(piece -> text.append(pieces[piece]));

            assertThat(new DescriptionFormat().claims(FileName.of("job.yaml"), text.toString()))
                    .as("%s", text)
                    .isTrue();
        }
    }

    private List<ParsedJob> read(String text) throws IOException {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    private List<ParsedJob> read(byte[] bytes) throws IOException {
        return JobFiles.read(Files.write(folder.resolve("a.yaml"), bytes), Map.of());
    }
}
