package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sparkfit.team.TeamFolder.HEADER;
import static sparkfit.team.TeamFolder.SOUND_JOB;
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

/** What the rules and files of one package share survives the cache. */
class PackageTest {
    private TeamFolder team;

    @BeforeEach
    void newFolder(@TempDir Path folder) {
        team = new TeamFolder(folder);
    }

    @Test
    void functionsAndTypesServeEveryRuleWhereverTheyStand() throws IOException {
        team.rules(
                rule("acme-first", "Job()", "insert(new Mark(site())); " + says("site()")),
                "declare Mark text : String end\n",
                rule("acme-last", "Mark($text : text)", says("$text + site()")),
                "function String site() { return \"a://b /* c */\"; } // it's the last line");

        assertThat(messages()).containsExactly("a://b /* c */", "a://b /* c */a://b /* c */");
    }

    @Test
    void filesOfOnePackageShareTheirImportsAndKeepTheirNames() throws IOException {
        team.file("a.drl", HEADER + "import java.time.Duration\n")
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
    void aRuleMayExtendOrQueryAnother() throws IOException {
        team.rules(
                rule("acme-parent", "$job : Job()", ""),
                rule("acme-child\" extends \"acme-parent", "", says("$job.name()"))
                        .replaceFirst("@id.*", "@id(\"acme-child\")"));
        assertThat(messages()).containsExactly("job");

        team.rules(
                "query named(String $name) Job($name := name) end\n",
                rule("acme-asks", "named($name;)", says("$name")));
        assertThat(messages()).containsExactly("job");
    }

    @Test
    void aNameIsRefusedTwice() throws IOException {
        team.rules(limit("wide-0", "cores > 5"), limit("wide-0", "cores > 4"));

        assertThatThrownBy(team::advisor).hasMessageContaining("is named \"wide-0\" already");
    }

    private static String says(String text) {
        return "report.finding(\"\", \"{}\", " + text + ");";
    }

    private List<String> messages() {
        List<Finding> findings = team.advise(SOUND_JOB).findings();
        return findings.stream()
                .filter(finding -> finding.rule().startsWith("acme"))
                .map(Finding::message)
                .toList();
    }
}
