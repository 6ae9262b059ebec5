package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sparkfit.team.TeamFolder.rule;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sparkfit.facts.Terms;
import sparkfit.rules.RuleDoc;

/** A misspelt word is refused when its rule loads. The condition is on line 9. */
class ConstantsTest {
    private TeamFolder team;

    @BeforeEach
    void newFolder(@TempDir Path folder) {
        team = new TeamFolder(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            Cluster(platform == "emmr")                                       ; emr
            Cluster(platform != "EMR")                                        ; emr
            Cluster(platform == 'databrick')                                  ; databricks
            Cluster("emmr" == platform)                                       ; emr
            Cluster(platform.equals("emmr"))                                  ; emr
            Cluster(platform in ("dataproc", "emmr"))                         ; emr
            Cluster(manager not in ("yarn", "kubernets"))                     ; kubernetes
            Cluster(manager == "yarn" || == "mesoss")                         ; mesos
            Cluster(nodes > 1 && !(manager == "yran" || dedicated))           ; yarn
            Cluster($manager : manager == "yran")                             ; yarn
            Cluster($manager : manager) Job($manager == "yran")               ; yarn
            Shape(config.job.language != "pyton")                             ; python
            $job : Job() Shape($job.deployMode == "clent")                    ; client
            $job : Job() eval($job.deployMode().equals("clent"))              ; client
            Shape($job : job, !$job.does("burst"))                            ; bursty
            Job(does("io-bund"))                                              ; io-bound
            Job(workload contains "streamin")                                 ; streaming
            not Need(cause == "gc-presure")                                   ; gc-pressure
            java.util.List() from collect(Symptom(cause == "spil"))           ; spill
            accumulate(Symptom(remedy == "heep"), count(1))                   ; heap
            Job() or sparkfit.sizing.Recipe(after == "drivr")           ; driver
            """)
    void aSlipIsRefusedWithTheNearestWord(String condition, String nearest) throws IOException {
        team.rules(rule("acme-rule", condition, ""));

        assertThatThrownBy(team::advisor).hasMessageContainingAll("rules.drl:9: ", "did you mean " + nearest + "?");
    }

    @Test
    void theLineIsThatOfTheWord() throws IOException {
        team.rules(rule("acme-rule", "Cluster(nodes > 1,\n manager in (\"yarn\",\n \"mesoss\"))", ""));

        assertThatThrownBy(team::advisor).hasMessageContaining("rules.drl:11: Cluster.manager is never \"mesoss\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Cluster(platform in (\"\", \"emr\", \"gke\", \"acme-cloud\"))",
                "Cluster(manager matches \"k.*\", manager contains \"ube\", label(\"manager\") == \"yran\")",
                "Job(name == \"language == 'pyton'\") // Job(language == \"pyton\")",
                "Symptom(remedy == \"spark.sql.shuffle.partitions\")",
                "Shape(cores / 2.0 == 2.5)",
                "Need(cause == \"acme-cache\")",
                "Ticket(cause == \"spil\")"
            })
    void aRightWordAndAnyOtherTextPass(String condition) throws IOException {
        team.rules(
                "declare Ticket cause : String end\n",
                rule("acme-rule", condition, ""),
                rule("acme-need", "Job()", "insert(Need.heap(\"acme-cache\", 1024));"));

        assertThat(team.advisor().rules()).extracting(RuleDoc::id).contains("acme-rule");
    }

    @Test
    void aTeamCanNameEveryCauseThatABuiltInRuleGives() throws IOException {
        StringBuilder rules = new StringBuilder();
        try (var files = Files.newDirectoryStream(Path.of("rules"), "*.drl")) {
            for (Path file : files) {
                rules.append(Files.readString(file));
            }
        }

        assertThat(Pattern.compile("(?:Need\\.\\w+|Symptom\\.of)\\(\"([^\"]*)\"")
                        .matcher(rules)
                        .results()
                        .map(found -> found.group(1)))
                .isNotEmpty()
                .isSubsetOf(Terms.CAUSE.builtIn());
    }
}
