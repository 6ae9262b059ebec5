package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sparkfit.engine.Finding;

/** A team's condition means what arithmetic and the manual say. */
class ConditionsTest {
    /** The job has 5 cores and 19g, so 3891.2 MiB for each slot. It has no labels and no spark.cores.max. */
    private static final List<String> HOLDING = List.of(
            "Shape(cores > 4)",
            "Shape(cores >= 5)",
            "Shape(cores < 6)",
            "Shape(cores<=5)",
            "Shape(cores == 5)",
            "Shape(cores != 0)",
            "Shape($cores : cores > 4, heapMiB == 19456)",
            "Shape(cores > 4 && cores < 6)",
            "Shape(cores > 4.5)",
            "Shape(cores == 5.0)",
            "Shape(cores < 5.5 || dynamic)",
            "Shape(cores < 5.5)",
            "Shape(heapMiB < 19456.5)",
            "Shape(heapMiB < 5000000000)",
            "Shape(heapPerSlotMiB > 3891)",
            "Shape(cores > policy.number(\"team.under\"))",
            "Shape(cores <= policy.number(\"team.over\"))",
            "Shape(cores < policy.number(\"team.over\"))",
            "Shape(cores == policy.number(\"cores.max\"))",
            "Config(number(\"spark.cores.max\") < 4)",
            "Config(number(\"spark.cores.max\") <= 4)",
            "Config(number(\"spark.cores.max\") < 4 || dynamic)",
            "Config(number(\"spark.cores.max\") < policy.number(\"team.over\"))",
            "Config(4 > number(\"spark.cores.max\"))",
            "Config($max : number(\"spark.cores.max\")) Shape(cores > $max)",
            "Shape(1.0 * heapMiB / cores == 3891.2)",
            "Shape(current)",
            "Shape(!dynamic)",
            "Shape(job.name == \"job\", !cluster.dedicated, config.sized)",
            "Job(name == \"job\")",
            "Job(name != \"Job\")",
            "Job(label(\"team\") == \"\")",
            "Job(!does(\"bursty\"))",
            "Config(get(\"spark.executor.cores\") == \"5\")",
            "Setting(key == \"spark.executor.cores\", refusal != \"x\")");

    private static final List<String> FAILING = List.of(
            "Shape(cores > 5)",
            "Shape(cores >= 6)",
            "Shape(cores < 5)",
            "Shape(cores <= 4)",
            "Shape(cores == 4)",
            "Shape(cores != 5)",
            "Shape(cores > 4, heapMiB == 19455)",
            "Shape(cores >= 5.5)",
            "Shape(cores >= 5.5 || dynamic)",
            "Shape(heapMiB >= 19456.5)",
            "Shape(heapPerSlotMiB <= 3891)",
            "Shape(cores >= policy.number(\"team.over\"))",
            "Shape(cores <= policy.number(\"team.under\"))",
            "Config(number(\"spark.cores.max\") > 4)",
            "Config(number(\"spark.cores.max\") >= 4 || dynamic)",
            "Config(number(\"spark.cores.max\") == 0)",
            "Config(4 <= number(\"spark.cores.max\"))",
            "Shape(config.number(\"spark.cores.max\") > cores)",
            "Shape(dynamic)",
            "Shape(!fits)",
            "Job(name == \"Job\")",
            "Job(name != \"job\")",
            "Job(label(\"team\") == \"a\")",
            "Job(does(\"bursty\"))",
            "Config(get(\"spark.executor.cores\") == \"5.0\")",
            "Setting(refusal == \"\")");

    @Test
    void holdsAsArithmeticSays(@TempDir Path folder) throws IOException {
        List<String> all = new ArrayList<>(HOLDING);
        all.addAll(FAILING);
        TeamFolder team = new TeamFolder(folder)
                .file("policy.yaml", "team: {under: 4.5, over: 5.5}")
                .packages(IntStream.range(0, all.size())
                        .mapToObj(index -> TeamFolder.rule(
                                "acme-" + index, all.get(index), "report.finding(\"\", \"" + index + "\");"))
                        .toList());

        assertThat(team.advise(TeamFolder.SOUND_JOB).findings())
                .filteredOn(finding -> finding.rule().startsWith("acme-"))
                .map(Finding::message)
                .map(index -> all.get(Integer.parseInt(index)))
                .containsExactlyInAnyOrderElementsOf(HOLDING);
    }

    @Test
    void aRuleThatEndsInNotFiresBesideOneThatSharesItsStart(@TempDir Path folder) throws IOException {
        String start = "Job(name == \"job\") Config(has(\"spark.executor.cores\")) ";
        TeamFolder team = new TeamFolder(folder)
                .rules(
                        TeamFolder.rule("acme-without", start + "not Metrics()", "report.finding(\"\", \"no run\");"),
                        TeamFolder.rule("acme-with", start + "Metrics()", "report.finding(\"\", \"a run\");"));

        assertThat(team.advise(TeamFolder.SOUND_JOB).findings())
                .map(Finding::rule)
                .contains("acme-without")
                .doesNotContain("acme-with");
    }
}
