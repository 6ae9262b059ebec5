package sparkfit.promises;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sparkfit.Advisor;
import sparkfit.facts.Cluster;
import sparkfit.input.JobFiles;

/** A native job whose only size is refused is sized once that is mended, so it must be corrected in full at once. */
class MendedSizeTest {
    @Test
    void theOverheadIsRaisedAlongWithTheMendedCount(@TempDir Path folder) throws IOException {
        Path script = Files.writeString(
                folder.resolve("job.sh"),
                "spark-submit --master yarn --num-executors six --conf spark.executor.memoryOverhead=100m app.jar\n");
        Cluster cluster = JobFiles.require(Path.of("samples/worked-example.yaml"), Map.of())
                .get(0)
                .cluster();

        assertThat(Advisor.builder()
                        .build()
                        .advise(JobFiles.require(script, Map.of()).get(0).on(cluster))
                        .conf())
                .containsEntry("spark.executor.instances", "2")
                .containsEntry("spark.executor.memoryOverhead", "384m");
    }
}
