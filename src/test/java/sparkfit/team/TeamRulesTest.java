package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static sparkfit.team.TeamFolder.SOUND_CONF;
import static sparkfit.team.TeamFolder.SOUND_JOB;
import static sparkfit.team.TeamFolder.limit;
import static sparkfit.team.TeamFolder.rule;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sparkfit.cli.Run;
import sparkfit.engine.Advice;
import sparkfit.engine.Change;
import sparkfit.engine.Finding;
import sparkfit.facts.Severity;

class TeamRulesTest {
    private TeamFolder team;

    @BeforeEach
    void newFolder(@TempDir Path folder) {
        team = new TeamFolder(folder);
    }

    @Test
    void aTeamsCopyOfABuiltInConditionHidesNoRule() throws IOException {
        team.rules(Stream.of("spill", "gc-pressure", "skew", "container-killed", "overhead-too-low")
                .map(cause -> """
                        rule "Need %1$s" agenda-group "derive" when Need(cause == "%1$s") then end
                        rule "Symptom %1$s" agenda-group "derive" when Symptom(cause == "%1$s") then end
                        """.formatted(cause))
                .toArray(String[]::new));

        assertThat(Run.of("rules", "test", "rules/cases", "--rules", team.path())
                        .result())
                .endsWith(" 0 failed\n");
    }

    @Test
    void aRuleMayCollectFactsAndCallAQuery() throws IOException {
        team.rules(
                "query named(String wanted) Job(name == wanted) end\n",
                TeamFolder.rule(
                        "acme-count",
                        "named(\"job\";) $all : java.util.List() from collect(Setting())",
                        "report.finding(\"\", \"{} settings\", $all.size());"));

        assertThat(team.advise(TeamFolder.SOUND_JOB).findings())
                .anyMatch(finding -> finding.message().equals("4 settings"));
    }

    @Test
    void aRuleOnAWiderTypeSeesEverySetting() throws IOException {
        team.rules(rule(
                "acme-count",
                "$all : java.util.List() from collect(Object(this instanceof Setting))",
                "report.finding(\"\", \"{} settings\", $all.size());"));

        assertThat(team.advise(SOUND_JOB).findings())
                .anyMatch(finding -> finding.message().equals("4 settings"));
    }

    @Test
    void aLogicalFactGoesWithItsReasonThoughNoRuleMatchesIt() throws IOException {
        team.rules("""
                declare Cause end
                declare Effect end
                function String verdict() { return "gone"; }
                rule "Cause" agenda-group "derive" when Job() then insert(new Cause()); end
                rule "Effect" agenda-group "derive" when Cause() then insertLogical(new Effect()); end
                rule "Undo" agenda-group "derive" salience -1 when $cause : Cause() then delete($cause); end
                """, TeamFolder.rule("acme-gone", "not Cause()", "report.finding(\"\", verdict());"));

        assertThat(team.advise(TeamFolder.SOUND_JOB).findings())
                .anyMatch(finding -> finding.message().equals("gone"));
    }

    @Test
    void modifyingADeclaredFactWakesOnlyTheRulesOnThatField() throws IOException {
        team.rules(
                """
                declare Tally
                  name : String
                  count : int
                end
                rule "Start" agenda-group "derive" when Job() then insert(new Tally("jobs", 0)); end
                rule "Count" agenda-group "derive" when $tally : Tally(name == "jobs")
                then modify($tally) { setCount($tally.getCount() + 1) } end
                """,
                TeamFolder.rule(
                        "acme-tally", "Tally($count : count)", "report.finding(\"\", \"counted {}\", $count);"));

        assertThat(team.advise(TeamFolder.SOUND_JOB).findings())
                .anyMatch(finding -> finding.message().equals("counted 1"));
    }

    @Test
    void theSimplestRuleReportsAndMovesTheAdvice() throws IOException {
        Advice advice = team.file("cores.drl", """
                package acme

                import sparkfit.facts.*
                global sparkfit.facts.Report report

                rule "At most four cores"
                  @id("acme-max-cores") @severity(warning) @summary("Executors here have at most four cores")
                when
                  $shape : Shape(cores > 4)
                then
                  report.against($shape, $shape.cores() + " cores per executor; the limit here is 4");
                end
                """).advise(SOUND_JOB);

        assertThat(advice.findings())
                .extracting(Finding::rule, Finding::severity, Finding::message, Finding::fixed)
                .containsExactly(
                        tuple("acme-max-cores", Severity.WARNING, "5 cores per executor; the limit here is 4", true));
        assertThat(advice.recommended().cores()).isEqualTo(4);
        assertThat(advice.changes()).extracting(Change::rule).containsOnly("acme-max-cores");
    }

    // The job is 8 x 5 cores x 20g + 2g: 40 slots of 4g heap and 409.6m overhead.
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "heapMiB > 12 * 1024;                    13; 3; 12288; 1280",
                "heapMiB > 19 * 1024;                     8; 5; 19456; 2048",
                "executors > 6;                           6; 5; 20480; 2048",
                "executors < 9;                           9; 5; 20480; 2048",
                "executors < 3 || executors > 4;          4; 5; 20480; 2048",
                "overheadMiB < 3 * 1024;                  8; 5; 20480; 3072",
                "overheadMiB > 1700;                     10; 4; 16384; 1664",
                "cores != 6;                              7; 6; 24576; 2560",
                "heapMiB > 12 * 1024 || executors > 10;  10; 3; 12288; 1280"
            })
    void aLimitMovesTheConfigToTheNearestShapeThatPasses(
            String condition, long executors, int cores, long heap, long overhead) throws IOException {
        Advice advice = team.rules(limit("acme-limit", condition))
                .advise("{conf: {spark.executor.instances: 8, spark.executor.cores: 5, spark.executor.memory: 20g,"
                        + " spark.executor.memoryOverhead: 2g}}");

        assertThat(advice.findings()).extracting(Finding::rule, Finding::fixed).contains(tuple("acme-limit", true));
        assertThat(advice.recommended())
                .extracting(
                        shape -> shape.executors(),
                        shape -> shape.cores(),
                        shape -> shape.heapMiB(),
                        shape -> shape.overheadMiB())
                .containsExactly(executors, cores, heap, overhead);
    }

    @Test
    void rulesThatLeaveNoShapeAreNamedInAFinding() throws IOException {
        Advice advice = team.rules(limit("acme-narrow", "cores > 3"), limit("acme-wide", "cores < 5"))
                .advise(SOUND_JOB);

        assertThat(advice.findings())
                .filteredOn(finding -> finding.rule().equals("no-shape"))
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).contains("acme-narrow and acme-wide"));
        assertThat(advice.changes()).isEmpty();
    }

    @Test
    void aFactIsMatchedOnlyOnceTheRuleThatInsertsItHasEnded() throws IOException {
        team.rules(
                "declare Mark size : int end\n",
                rule("acme-mark", "Job()", "Mark mark = new Mark(); insert(mark); mark.setSize(5);"),
                rule("acme-marked", "Mark(size == 5)", "report.finding(\"\", \"marked\");"));

        assertThat(team.advise(SOUND_JOB).findings()).extracting(Finding::rule).containsExactly("acme-marked");
    }

    @Test
    void keysCanBeRequiredForbiddenAndSet() throws IOException {
        Advice advice = team.rules(
                        rule(
                                "acme-kryo",
                                "Job(name matches \"etl-.*\")",
                                "report.require(\"spark.serializer\", \"Kryo\", \"Why.\");"),
                        rule(
                                "acme-no-speculation",
                                "Job(label(\"team\") == \"pay\")",
                                "report.forbid(\"spark.speculation\", \"Why.\");"),
                        rule(
                                "acme-retries",
                                "Config(!has(\"spark.task.maxFailures\"))",
                                "report.finding(\"spark.task.maxFailures\", \"Why.\").set(\"spark.task.maxFailures\", 8.0);"),
                        rule(
                                "acme-other-jobs",
                                "Job(name matches \"ml-.*\")",
                                "report.require(\"spark.x\", 1, \"Why.\");"))
                .advise("{name: etl-1, labels: {team: pay}, conf: {spark.speculation: true, " + SOUND_CONF + "}}");

        assertThat(advice.changes())
                .extracting(Change::key, Change::to, Change::rule)
                .containsExactly(
                        tuple("spark.serializer", "Kryo", "acme-kryo"),
                        tuple("spark.speculation", null, "acme-no-speculation"),
                        tuple("spark.task.maxFailures", "8", "acme-retries"));
        assertThat(advice.findings()).allMatch(Finding::fixed);
    }

    @Test
    void aTeamsValueStandsAgainstABuiltInRule() throws IOException {
        team.rules(rule("acme-partitions", "Job()", "report.require(\"spark.sql.shuffle.partitions\", 50, \"Why.\");"));

        Advice advice = team.advise("{conf: {spark.sql.shuffle.partitions: 50, " + SOUND_CONF + "}}");

        assertThat(advice.changes()).isEmpty();
        assertThat(advice.findings())
                .extracting(Finding::rule, Finding::fixed)
                .containsExactly(tuple("too-few-partitions", false));
    }

    @Test
    void theHeapFollowsCoresThatARuleSets() throws IOException {
        Advice advice = team.rules(rule("acme-four", "Job()", "report.require(\"spark.executor.cores\", 4, \"Why.\");"))
                .advise("{conf: {spark.executor.instances: 2, spark.executor.cores: 2, spark.executor.memory: 8g}}");

        assertThat(advice.conf())
                .containsEntry("spark.executor.cores", "4")
                .containsEntry("spark.executor.memory", "16g");
    }

    // The cluster has room for 17 such executors beside the driver.
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "forbid(\"spark.dynamicAllocation.enabled\", \"Why.\")         | spark.dynamicAllocation.maxExecutors: 12 | 12",
                "require(\"spark.dynamicAllocation.enabled\", false, \"Why.\") | spark.dynamicAllocation.maxExecutors: 99 | 17",
                "require(\"spark.dynamicAllocation.enabled\", false, \"Why.\") | spark.dynamicAllocation.minExecutors: 1  | 17",
                "require(\"spark.dynamicAllocation.enabled\", false, \"Why.\") | spark.executor.instances: 6              | 6"
            })
    void aJobKeepsItsScaleWhenARuleEndsDynamicAllocation(String call, String count, String executors)
            throws IOException {
        Advice advice = team.rules(rule("acme-static", "Job()", "report." + call + ";"))
                .advise(
                        "{conf: {spark.dynamicAllocation.enabled: true, spark.executor.cores: 5, spark.executor.memory: 19g, "
                                + count + "}}");

        assertThat(advice.recommended().dynamic()).isFalse();
        assertThat(advice.conf()).containsEntry("spark.executor.instances", executors);
    }

    @Test
    void aValueThatARuleQuotesIsHiddenAndOneThatItSetsIsShown() throws IOException {
        Advice advice = team.rules(
                        rule(
                                "acme-secret",
                                "$config : Config(get(\"spark.db.password\") != \"rotated9\")",
                                "report.finding(\"spark.db.password\", \"It is \" + $config.get(\"spark.db.password\")).set(\"spark.db.password\", \"rotated9\");"))
                .advise("{conf: {spark.db.password: hunter22, " + SOUND_CONF + "}}");

        assertThat(advice.changes()).hasSize(1);
        assertThat(advice.findings() + " " + advice.changes() + " " + advice.conf())
                .doesNotContain("hunter22")
                .contains("It is <hidden>", "spark.db.password=rotated9");
    }

    @Test
    void aRuleThatAddsToTheJobsJavaOptionsDoesNotShowThem() throws IOException {
        Advice advice = team.rules(
                        rule(
                                "acme-dump",
                                "$setting : Setting(key == \"spark.driver.extraJavaOptions\", value not contains \"-Dacme\")",
                                "report.finding($setting.key(), \"Ours is missing.\").set($setting.key(), $setting.value() + \" -Dacme\");"))
                .advise("{conf: {spark.driver.extraJavaOptions: -Xms1g -Ddb=hunter22, " + SOUND_CONF + "}}");

        assertThat(advice.conf()).containsEntry("spark.driver.extraJavaOptions", "-Xms1g <hidden> -Dacme");
        assertThat(advice.changes().get(0).toWrite()).isEqualTo("-Xms1g -Ddb=hunter22 -Dacme");
    }

    @Test
    void nothingIsToldOfAConfigThatIsOnlyPassedThrough() throws IOException {
        // Between the rule's edit and the recipe, the job could grow to 185 executors of 1g.
        Advice advice = team.rules(rule(
                        "acme-dynamic",
                        "Job()",
                        "report.require(\"spark.dynamicAllocation.enabled\", true, \"Why.\");"))
                .advise("{name: unsized}");

        assertThat(advice.findings())
                .extracting(Finding::rule)
                .containsExactlyInAnyOrder("acme-dynamic", "unsized-job");
    }

    @Test
    void aRuleWithABuiltInIdReplacesIt() throws IOException {
        team.rules(limit("fat-executor", "cores > 8"));

        assertThat(team.advise(
                                "{conf: {spark.executor.instances: 2, spark.executor.cores: 7, spark.executor.memory: 8g}}")
                        .findings())
                .isEmpty();
        assertThat(team.advise(
                                "{conf: {spark.executor.instances: 2, spark.executor.cores: 9, spark.executor.memory: 8g}}")
                        .findings())
                .extracting(Finding::rule, Finding::message)
                .containsExactly(tuple("fat-executor", "over the limit"));
    }

    @Test
    void aCopyOfABuiltInFileCanBeEdited() throws IOException {
        team.file(
                "memory.drl",
                Files.readString(Path.of("rules/memory.drl"))
                        .replace("The heap is {size}, over", "Ours is {size}, over"));

        Advice advice = team.advise("{conf: {spark.executor.cores: 5, spark.executor.memory: 40g}}");

        assertThat(advice.findings())
                .filteredOn(finding -> finding.rule().equals("heap-cap"))
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).startsWith("Ours is 40g"));
    }

    @Test
    void anIgnoredRuleNeitherReportsNorSteersUnlessLocked() throws IOException {
        team.rules(limit("acme-max-cores", "cores > 4"));
        String job = "{ignore: {acme-max-cores: measured at five}, conf: {" + SOUND_CONF + "}}";

        Advice ignored = team.advise(job);
        Advice locked = team.file("policy.yaml", "locked: [acme-max-cores]").advise(job);

        assertThat(ignored.findings()).isEmpty();
        assertThat(ignored.changes()).isEmpty();
        assertThat(locked.conf()).containsEntry("spark.executor.cores", "4");
        assertThat(locked.assumptions()).anyMatch(line -> line.startsWith("acme-max-cores is locked"));
    }

    @Test
    void divisionInAConditionIsJavasOnEveryEvaluation() throws IOException {
        // 5 / 2 is 2 in whole numbers, and 2.5 otherwise.
        Advice advice = team.rules(limit("acme-ratio", "cores / taskCpus > 2.2"))
                .advise("{conf: {spark.task.cpus: 2, " + SOUND_CONF + "}}");

        assertThat(advice.findings()).extracting(Finding::rule).doesNotContain("acme-ratio");
    }

    @Test
    void aFileSavedOnWindowsLoads() throws IOException {
        team.file(
                "Rules.DRL",
                "\uFEFF" + (TeamFolder.HEADER + limit("acme-max-cores", "cores > 4")).replace("\n", "\r\n"));

        assertThat(team.advise(SOUND_JOB).conf()).containsEntry("spark.executor.cores", "4");
    }
}
