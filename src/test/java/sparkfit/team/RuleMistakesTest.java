package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;
import static sparkfit.team.TeamFolder.limit;
import static sparkfit.team.TeamFolder.rule;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sparkfit.cli.Run;

/** The rule starts on line 6; its annotations are on 7, its condition on 9 and its action on 11. */
class RuleMistakesTest {
    private TeamFolder team;

    @BeforeEach
    void newFolder(@TempDir Path folder) {
        team = new TeamFolder(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    Shape(coers > 4)                             |  9 | Shape has no field coers; did you mean cores?
                    Shape($c : coers)                            |  9 | no field coers; did you mean cores?
                    $j : Job() Shape(cores > $j.nmae)            |  9 | Job has no field nmae; did you mean name?
                    Shpae(cores > 4)                             |  9 | no fact or type Shpae; did you mean Shape?
                    Shape(cores > 4                              | 10 | syntax error at then
                    Shape(cores = 4)                             |  9 | a comparison is written ==
                    Shape(heapMiB > 12g)                         |  9 | sizes are numbers of MiB
                    Shape(cores)                                 |  9 | cores is no condition
                    Shape(cores > "four")                        |  9 | Shape.cores is a number, but is compared with "four"
                    Shape(cores == 5.5)                          |  9 | Shape.cores is a whole number, but is compared with 5.5
                    Shape(cluster.manager == "k8s")              |  9 | Cluster.manager is never "k8s"
                    Shape(config.job.language == "java")         |  9 | Job.language is never "java"
                    Metrics(peakHeapMiB > "2g")                  |  9 | Metrics.peakHeapMiB is a number of MiB
                    not Job(name > 4)                            |  9 | Job.name is text, but is compared with 4
                    Cluster(manager == "kubernets")              |  9 | did you mean kubernetes?
                    Shape(cores > policy.number("cores.mxa"))    |  9 | the policy has no cores.mxa; did you mean cores.max?
                    Job(does(name))                              |  6 | no workload fat-executors
                    Chosen()                                     |  6 | add agenda-group "settle"
                    """)
    void inACondition(String condition, int line, String words) throws IOException {
        team.rules(rule("acme-rule", condition, "report.finding(\"\", \"found\");"));

        assertThat(problem()).startsWith(at(line)).contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    report.against($shape, "" + $shape.coers());      | 11 | Shape has no field coers; did you mean cores?
                    report.against($shape, "" + $shape.cores);        | 11 | read with brackets, as in cores()
                    report.against($sahpe, "");                       | 11 | $sahpe is not bound
                    report.against("no shape");                       | 11 | against takes (Shape, String, Object...)
                    report.against($shape, "")                        |  6 | does not end with a semicolon
                    report.against($shape, "" + 1 / $shape.idleCores()); |  6 | failed on job fat-executors: it divided by zero
                    insert($shape.withExecutors(3));                  |  6 | rule acme-rule never stops firing
                    update($shape);                                   |  6 | rule acme-rule never stops firing
                    if (true) throw new AssertionError("no");         |  6 | rule acme-rule failed on job fat-executors: no
                    """)
    void inAnAction(String action, int line, String words) throws IOException {
        team.rules(rule("acme-rule", "$shape : Shape()", action));

        assertThat(problem()).startsWith(at(line)).contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    @severity(warning)                  | 6 | has no id
                    @id("a") agenda-group "setle"       | 7 | unknown stage "setle"; did you mean settle?
                    @id("a") @severity(warn)            | 7 | did you mean warning?
                    @id("a") timer (int: 1s)            | 7 | has a timer
                    @id("a") @sumary("text")            | 7 | did you mean summary?
                    @id("a") agenda-group "settle"      | 6 | objects to a shape in the settle stage
                    @id("executors-do-not-fit")         | 7 | cannot replace executors-do-not-fit
                    """)
    void inTheHeading(String heading, int line, String words) throws IOException {
        team.rules(limit("a", "cores > 4").replace("@id(\"a\")", heading));

        assertThat(problem()).startsWith(at(line)).contains(words);
    }

    @Test
    void twoRulesThatSetOneKeyDifferentlyAreBothNamed() throws IOException {
        team.rules(
                rule("acme-lz4", "Job()", "report.require(\"spark.io.compression.codec\", \"lz4\", \"Why.\");"),
                rule("acme-zstd", "Job()", "report.require(\"spark.io.compression.codec\", \"zstd\", \"Why.\");"));

        assertThat(problem())
                .contains("acme-lz4", "acme-zstd", "spark.io.compression.codec", "rules.drl:6", "rules.drl:13");
    }

    @Test
    void aRuleThatIsNeverSatisfiedIsNamed() throws IOException {
        team.rules(rule(
                "acme-more",
                "$config : Config()",
                "report.finding(\"\", \"more\").set(\"spark.x\", $config.get(\"spark.x\") + \"x\");"));

        assertThat(problem()).startsWith(at(6)).contains("never settles", "acme-more");
    }

    @Test
    void aMissingImportOrGlobalIsSpeltOut() throws IOException {
        String rule = limit("a", "cores > 4");

        team.file("rules.drl", "package acme\nglobal sparkfit.facts.Report report\n" + rule);
        assertThat(problem()).contains("import sparkfit.facts.*");

        team.file("rules.drl", "package acme\nimport sparkfit.facts.*\n" + rule);
        assertThat(problem()).startsWith(at(8)).contains("global sparkfit.facts.Report report");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    global java.util.List seen                                        | the only globals are report and policy
                    declare Tick @role(event) end                                     | Tick is an event
                    rule "b" @id("b") when Job() from entry-point "side" then end     | no entry points
                    """)
    void whatWouldOutliveAJobIsRefused(String line, String words) throws IOException {
        team.rules(line + "\n");

        assertThat(problem()).startsWith(at(6)).contains(words);
    }

    @Test
    void aGlobalOfAnotherTypeIsRefused() throws IOException {
        team.file(
                "rules.drl", "package acme\nimport sparkfit.facts.*\nglobal String report\n" + rule("a", "Job()", ""));

        assertThat(problem()).startsWith(at(3)).contains("sparkfit.facts.Report");
    }

    @Test
    void aFolderWithNoRulesIsRefused() {
        assertThat(problem()).contains("holds no .drl file");
    }

    private String problem() {
        return Run.of("advise", "samples/fat-executors.yaml", "--rules", team.path())
                .problem();
    }

    private String at(int line) {
        return team.path().resolve("rules.drl") + ":" + line + ": ";
    }
}
