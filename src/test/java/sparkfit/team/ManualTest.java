package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sparkfit.ManualPage;
import sparkfit.cli.Run;

/** The page on writing rules stays true. */
class ManualTest {
    private static final ManualPage PAGE = ManualPage.named("writing-rules");

    @Test
    void itsRulesPolicyAndCaseWorkAsPrinted(@TempDir Path folder) throws IOException {
        List<String> yaml = PAGE.texts("yaml");
        TeamFolder team = new TeamFolder(folder)
                .file("all.drl", String.join("\n", PAGE.texts("")))
                .file("policy.yaml", yaml.get(0).replace("cores: {max: 4}", ""))
                .file("cases.yaml", yaml.get(1));

        assertThat(Run.of("rules", "test", folder).result()).isEqualTo("1 passed, 0 failed\n");
        assertThat(team.advise("{labels: {team: payments}, conf: {spark.executor.cores: 4, spark.executor.memory: 8g}}")
                        .conf())
                .containsEntry("spark.acme.writers", "8")
                .containsKey("spark.serializer");
    }

    @ParameterizedTest
    @CsvSource({"Shape, sparkfit.facts., 20", "Layout, sparkfit.sizing., 10"})
    void everyFieldInItsTablesExists(String first, String prefix, int leastRows) throws Exception {
        String page = Files.readString(PAGE.file());
        Class<?> fact = null;
        List<String> rows = page.substring(page.indexOf("| `" + first + "` |"))
                .lines()
                .takeWhile(line -> line.startsWith("|"))
                .toList();
        for (String row : rows) {
            String[] cells = row.split("\\|", -1);
            fact = cells[1].isBlank()
                    ? fact
                    : Class.forName(prefix + cells[1].strip().replace("`", ""));
            assertThat(Arrays.stream(fact.getMethods()).map(Method::getName))
                    .containsAll(Pattern.compile("`(\\w+)")
                            .matcher(cells[2])
                            .results()
                            .map(found -> found.group(1))
                            .toList());
        }
        assertThat(rows).hasSizeGreaterThan(leastRows);
    }
}
