package sparkfit.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CensusTest {
    private static final String HEADER =
            "repo path line how_written cores heap executors overhead driver_heap node_type node_count\n";

    @TempDir
    Path checkouts;

    @ParameterizedTest
    @CsvSource({
        "run.sh 1 literal 2 4096m ? - - - -, read right",
        "run.sh 2 literal - 8G - - - - -, read right",
        "run.sh 1 literal 2 4g 6 - - - -, read in part",
        "run.sh 1 literal 2 4g ? - - m5.xlarge 3, read in part",
        "run.sh 1 literal 2 8g ? - - - -, misread",
        "run.sh 1 literal ? 4g ? - - - -, misread",
        "run.sh 2 literal ? 8g - - - - -, misread",
        "run.sh 2 not_heap - 8g - - - - -, misread",
        "run.sh 2 not_heap - 10g - - - - -, read right",
        "Job.scala 1 literal - 4g - - - - -, listed as not read",
        "notes.txt 1 literal - 4g - - - - -, silent",
        "gone.sh 1 literal - 4g - - - - -, not checked out"
    })
    void givesEachRowItsVerdict(String row, String verdict) throws IOException {
        Path repository = Files.createDirectory(checkouts.resolve("etl"));
        Files.writeString(repository.resolve("run.sh"), """
                spark-submit --executor-cores 2 --executor-memory 4g --num-executors $1 a.jar
                spark-submit --executor-memory 8g b.jar
                """);
        Files.writeString(repository.resolve("Job.scala"), "conf.set(\"spark.executor.memory\", \"4g\")\n");
        Files.writeString(repository.resolve("notes.txt"), "four gigabytes\n");

        String report = Census.report(CensusRow.all(census("team/etl " + row)), checkouts);

        assertThat(report).startsWith(verdict + "\tetl/").contains("\n1 " + verdict + " (100%)\n");
    }

    @Test
    void namesTheLineOfAShortRow() {
        assertThatThrownBy(() -> CensusRow.all(census("team/etl run.sh 1"))).hasMessageContaining("census.tsv:2: ");
    }

    private Path census(String row) throws IOException {
        return Files.writeString(
                checkouts.resolve("census.tsv"),
                (HEADER + row).replace(' ', '\t').replace("not_heap", "not heap"));
    }
}
