package sparkfit.input;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sparkfit.Schemas;
import sparkfit.cli.Repository;
import sparkfit.cli.Run;
import sparkfit.input.cluster.ClusterReader;
import sparkfit.input.cluster.NodeGroupReader;
import sparkfit.input.cluster.YarnReader;
import sparkfit.input.description.JobReader;
import sparkfit.input.description.MetricsReader;
import sparkfit.input.project.Project;
import sparkfit.input.tree.Outline;

/** Holds the published schemas to what the readers take and the reports give. */
class SchemasTest {
    private static final YAMLMapper YAML = new YAMLMapper();

    static List<Path> samples() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("samples"))) {
            return Stream.concat(Stream.of(Path.of("rules/policy.yaml")), files)
                    .filter(file -> file.toString().endsWith(".yaml")
                            && !file.toString().endsWith(".cases.yaml"))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void everySampleIsValid(Path file) throws IOException {
        String schema =
                file.endsWith("policy.yaml") ? "policy" : file.endsWith("sparkfit.yaml") ? "project" : "description";
        List<JsonNode> documents = YAML.readerFor(JsonNode.class)
                .<JsonNode>readValues(file.toFile())
                .readAll();

        assertThat(documents).isNotEmpty();
        for (JsonNode document : documents) {
            assertThat(Schemas.mistakes(schema, document)).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            description | job: {confs: {}}
            description | cluster: {nodes: {count: 6, cores: 16, memory: 64}}
            policy      | cores: {most: 4}
            policy      | rules: {thin-executor: quiet}
            project     | paths: {jobs: {rules: team}}
            report      | {schemaVersion: 1, jobs: []}
            """)
    void aMistakeIsNot(String schema, String text) throws IOException {
        assertThat(Schemas.mistakes(schema, YAML.readTree(text))).isNotEmpty();
    }

    @Test
    void theyOfferExactlyTheKeysThatAreRead() throws IOException {
        JsonNode description = schema("description");
        JsonNode project = schema("project");
        Map.of(
                        description,
                        Outline.PARTS,
                        description.at("/definitions/job"),
                        JobReader.KEYS,
                        description.at("/definitions/job/properties/metrics"),
                        MetricsReader.KEYS,
                        description.at("/definitions/cluster"),
                        ClusterReader.KEYS,
                        description.at("/definitions/cluster/properties/yarn"),
                        YarnReader.KEYS,
                        description.at("/definitions/nodeGroup"),
                        NodeGroupReader.KEYS,
                        project,
                        Project.KEYS,
                        project.at("/definitions/entry"),
                        Project.ENTRY_KEYS)
                .forEach((part, keys) -> assertThat(part.path("properties").fieldNames())
                        .toIterable()
                        .containsExactlyInAnyOrderElementsOf(keys));
    }

    /** Each schema is one file, so that it can be copied alone. */
    @Test
    void aProjectsClusterIsADescriptionsCluster() throws IOException {
        JsonNode description = schema("description").get("definitions");
        schema("project").get("definitions").forEachEntry((name, definition) -> {
            if (!name.equals("entry")) {
                assertThat(definition).isEqualTo(description.get(name));
            }
        });
    }

    @Test
    void reportsAreValid(@TempDir Path folder) throws IOException {
        Path broken = new Repository(folder).write("broken.yaml", "job: [\n");
        JsonNode audit = Repository.parse(
                Run.of("audit", "samples", broken, "--format", "json").out());
        JsonNode advice = Repository.parse(
                Run.of("advise", "--nodes", 6, "--node-cores", 16, "--node-memory", "64g", "--format", "json")
                        .result());

        assertThat(audit.get("problems")).hasSize(1);
        assertThat(Schemas.mistakes("report", audit)).isEmpty();
        assertThat(Schemas.mistakes("report", advice)).isEmpty();
    }

    private static JsonNode schema(String name) throws IOException {
        return Repository.parse(Files.readString(Schemas.published(name)));
    }
}
