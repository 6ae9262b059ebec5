package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sparkfit.team.TeamFolder.HEADER;
import static sparkfit.team.TeamFolder.SOUND_JOB;
import static sparkfit.team.TeamFolder.advise;
import static sparkfit.team.TeamFolder.limit;
import static sparkfit.team.TeamFolder.rule;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sparkfit.engine.Finding;

/** A package of many rules is compiled in parts, and behaves as if it were not. */
class LargePackageTest {
    /** No part holds this many, so the rules on either side land in different ones. They take 7 x 33 = 231 lines. */
    private static final String MANY = IntStream.range(0, 33)
            .mapToObj(index -> limit("wide-" + index, "cores > " + (100 + index)))
            .collect(Collectors.joining());

    private TeamFolder team;

    @BeforeEach
    void newFolder(@TempDir Path folder) {
        team = new TeamFolder(folder);
    }

    @Test
    void functionsAndTypesServeEveryPartWhereverTheyStand() throws IOException {
        team.rules(
                rule("acme-first", "Job()", "insert(new Mark(site())); " + says("site()")),
                MANY,
                "declare Mark text : String end\n",
                rule("acme-last", "Mark($text : text)", says("$text + site()")),
                "function String site() { return \"a://b /* c */\"; } // it's the last line");

        assertThat(messages()).containsExactly("a://b /* c */", "a://b /* c */a://b /* c */");
    }

    @Test
    void filesOfOnePackageShareTheirImportsAndKeepTheirNames() throws IOException {
        team.file("a.drl", HEADER + "import java.time.Duration\n" + MANY)
                .file("b.drl", HEADER + rule("acme-b", "Job()", says("Duration.ofHours(2).toString()")));

        assertThat(messages()).containsExactly("PT2H");
        assertThat(team.advisor().rules())
                .filteredOn(doc -> doc.id().equals("acme-b"))
                .singleElement()
                .satisfies(doc -> assertThat(doc.origin().toString()).endsWith("b.drl:6"));
    }

    @Test
    void rulesFireInTheOrderThatTheyAreWrittenIn() throws IOException {
        String claim = "insert(\"taken\"); " + says("drools.getRule().getName()");
        team.rules(
                limit("wide-a", "cores > 99"),
                IntStream.range(0, 33)
                        .mapToObj(index -> rule("acme-" + index, "Job() not String()", claim))
                        .collect(Collectors.joining()));

        assertThat(messages()).containsExactly("acme-0");
    }

    @Test
    void aFileTakesItsDialectFromTheLastOneThatSetsIt() throws IOException {
        team.file("a.drl", HEADER + "dialect \"java\"")
                .file("b.drl", HEADER + "dialect \"mvel\"")
                .file("c.drl", HEADER + "dialect \"java\"")
                .file("d.drl", HEADER + MANY + rule("acme-half", "Job()", says("7 / 2")));

        assertThat(messages()).containsExactly("3");
    }

    @Test
    void rulesInACommentStayOut() throws IOException {
        team.rules(
                MANY,
                "/*\n",
                rule("acme-out", "Job()", says("\"out\"")),
                MANY,
                "*/\n",
                rule("acme-in", "Job()", says("\"in\"")));

        assertThat(messages()).containsExactly("in");
    }

    @Test
    void aRuleMayExtendOrQueryOneThatIsFarAway() throws IOException {
        team.rules(
                rule("acme-parent", "$job : Job()", ""),
                MANY,
                rule("acme-child\" extends \"acme-parent", "", says("$job.name()"))
                        .replaceFirst("@id.*", "@id(\"acme-child\")"));
        assertThat(messages()).containsExactly("job");

        team.rules(
                "query named(String $name) Job($name := name) end\n",
                MANY,
                rule("acme-asks", "named($name;)", says("$name")));
        assertThat(messages()).containsExactly("job");
    }

    @Test
    void aMistakeHasItsLineInTheFile() throws IOException {
        // The header's 5 lines, 231 of other rules, and the fourth of this one.
        team.rules(MANY, limit("acme-slip", "corez > 4"));

        assertThatThrownBy(team::advisor).hasMessageContaining("rules.drl:240").hasMessageContaining("corez");
    }

    @Test
    void aNameIsRefusedTwiceHoweverFarApart() throws IOException {
        team.rules(MANY, limit("wide-0", "cores > 4"));

        assertThatThrownBy(team::advisor).hasMessageContaining("is named \"wide-0\" already");
    }

    private static String says(String text) {
        return "report.finding(\"\", \"{}\", " + text + ");";
    }

    /** What the team's rules say, which is the same whether they are loaded at once or on demand. */
    private List<String> messages() {
        List<Finding> findings = team.advise(SOUND_JOB).findings();
        assertThat(advise(team.advisorForFewJobs(), SOUND_JOB).findings()).isEqualTo(findings);
        return findings.stream()
                .filter(finding -> finding.rule().startsWith("acme"))
                .map(Finding::message)
                .toList();
    }
}
