package sparkfit.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A folder of job files for a test to fill and audit. */
public record Repository(Path root) {
    public static final String CLUSTER = "cluster: {nodes: {count: 6, cores: 16, memory: 64g}}\n";
    public static final String SOUND = job(5, "19g");
    public static final String FAT = job(10, "30g").replace("100", "180");
    public static final String TOO_LARGE = job(16, "60g");

    /** The cores are on its fourth line. */
    private static String job(int cores, String heap) {
        return """
                job:
                  conf:
                    spark.executor.instances: 6
                    spark.executor.cores: %d
                    spark.executor.memory: %s
                    spark.sql.shuffle.partitions: 100
                """.formatted(cores, heap);
    }

    /** The job under a name, which must be valid between YAML's double quotes. */
    public static String named(String name, String job) {
        return job + "  name: \"" + name + "\"\n";
    }

    public Path write(String name, String text) {
        try {
            Path file = root.resolve(name);
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public Run audit(Object... options) {
        return Run.of(
                Stream.concat(Stream.of("audit", root), Stream.of(options)).toArray());
    }

    public JsonNode json(Object... options) {
        return parse(audit(Stream.concat(Stream.of("--format", "json"), Stream.of(options))
                        .toArray())
                .out());
    }

    public static JsonNode parse(String json) {
        try {
            return new ObjectMapper().readTree(json);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static List<String> names(JsonNode report) {
        return report.get("jobs")
                .valueStream()
                .map(job -> job.get("name").asText())
                .toList();
    }

    /** The rule of every error and warning. */
    public static List<String> rules(JsonNode report) {
        return report.get("jobs")
                .valueStream()
                .flatMap(job -> job.get("findings").valueStream())
                .filter(finding -> !finding.get("severity").asText().equals("info"))
                .map(finding -> finding.get("rule").asText())
                .toList();
    }
}
