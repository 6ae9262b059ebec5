package sparkfit.input.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sparkfit.facts.JobSource;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Unresolved;
import sparkfit.input.JobFiles;
import sparkfit.input.NotReadException;
import sparkfit.input.job.ParsedJob;
import sparkfit.input.text.NotEditableException;
import sparkfit.input.text.Patch;

/** Wrappers, Makefiles, crontabs and spark-env.sh. */
class TeamCommandsTest {
    private static final String HEAP = "spark.executor.memory";
    private static final String CORES = "spark.executor.cores";
    private static final String MAKEFILE = """
            SUBMIT := /opt/spark/bin/spark-submit
            SIZES = --executor-memory $(HEAP) \\
                --executor-cores ${CORES}
            HEAP = 8g# for the join
            CORES ?= 4
            CORES ?= 2
            SIZES += --num-executors 6

            load: a.jar
            \t@$(SUBMIT) $(SIZES) \\
            \t  a.jar $$HOME $@
            """;

    @Test
    void aWrappersFlagsAreSizesAndWhatItAddsIsUnknown() {
        ParsedJob job = only("run.sh", "nohup $TOOLS/launch start -executor-memory 2g --spark-executor-cores=3 -n 7 &");

        assertThat(value(job, HEAP)).isEqualTo("2g");
        assertThat(value(job, CORES)).isEqualTo("3");
        assertThat(job.job().unresolved()).map(Unresolved::text).containsExactly("what launch adds");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "launch --executor-memory 8 --executor-cores 2",
                "hive --hiveconf spark.executor.memory=4294967296 --hiveconf spark.executor.cores=2"
            })
    void aWrappersHeapWithoutAUnitIsUnknown(String command) {
        ParsedJob job = only("run.sh", command);

        assertThat(value(job, CORES)).isEqualTo("2");
        assertThat(job.job().unresolved()).anyMatch(unknown -> unknown.keys().contains(HEAP));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "echo launch --executor-memory 2g",
                "case $1 in -executor-memory) M=$2;; esac",
                "gunicorn --workers 4 spark.app"
            })
    void otherCommandsAreNoJobs(String command) {
        String script = "spark-submit --executor-memory 1g a.jar\n" + command;

        assertThat(value(only("run.sh", script), HEAP)).isEqualTo("1g");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void aRecipeTakesItsMakefilesVariables(String lineBreak) {
        String text = MAKEFILE.replace("\n", lineBreak);
        ParsedJob job = only("Makefile", text);

        assertThat(job.job().origin().line()).isEqualTo(10);
        assertThat(List.of(value(job, HEAP), value(job, CORES), value(job, "spark.executor.instances")))
                .containsExactly("8g", "4", "6");
        assertThat(job.editor().reliance().orElseThrow().overridable()).containsExactly(CORES);
        assertThat(Patch.apply(text, List.of(job.editor().write(HEAP, Optional.of("12g")))))
                .contains(text.replace("8g", "12g"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "HEAP = 4g\nifdef BIG\nHEAP = 8g\nendif",
                "HEAP = 4g\ninclude sizes.mk",
                "-include .env\nHEAP ?= 4g",
                "all: HEAP = 8g\nHEAP = 4g",
                "HEAP := $(shell cat heap)",
                "HEAP := $(LATER)\nLATER = 4g",
                "HEAP = $(HEAP)",
                "HEAP = 4g\ndefine HEAP\n8g\nendef"
            })
    void aVariableThatMakeDecidesAsItRunsIsUnknown(String lines) {
        ParsedJob job = only("jobs.mk", lines + "\nload:\n\tspark-submit --executor-memory $(HEAP) a.jar\n");

        assertThat(job.job().unresolved()).map(Unresolved::key).containsExactly(HEAP);
    }

    @Test
    void aVariableOfTwoRecipesIsNotEdited() {
        List<ParsedJob> jobs = read("Makefile", MAKEFILE + "join:\n\t$(SUBMIT) $(SIZES) b.jar\n");

        assertThat(jobs).hasSize(2);
        assertThatThrownBy(() -> jobs.get(0).editor().write(HEAP, Optional.of("12g")))
                .isInstanceOf(NotEditableException.class);
    }

    @Test
    void aRecipeSeesWhatMakeExportsAndNothingOfAnEarlierLine() {
        ParsedJob job = only("Makefile", """
                export SPARK_EXECUTOR_MEMORY = 5g
                load:
                \tC=2
                \tspark-submit --executor-cores $$C a.jar
                """);

        assertThat(value(job, HEAP)).isEqualTo("5g");
        assertThat(job.job().unresolved()).map(Unresolved::key).containsExactly(CORES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"crontab", "etl.cron", "cron.d/etl"})
    void aCrontabsLinesAreCommands(String name) {
        List<ParsedJob> jobs = read(name, """
                HEAP = "6g"
                # 0 1 * * * spark-submit --executor-memory 1g old.jar
                */15 2 * * mon etl cd /jobs && spark-submit --executor-memory $HEAP a.jar $(date +\\%F)
                @daily spark-submit --executor-memory 3g b.jar % --executor-memory 9g
                """);

        assertThat(jobs).map(job -> value(job, HEAP)).containsExactly("6g", "3g");
        assertThat(jobs).allMatch(job -> job.job().source().mistakes().isEmpty());
    }

    @Test
    void sparkEnvGivesDefaultsForManyJobs() {
        ParsedJob job = only("conf/spark-env.sh", "SPARK_EXECUTOR_MEMORY=6g\nexport SPARK_EXECUTOR_CORES=3\n");

        assertThat(List.of(value(job, HEAP), value(job, CORES))).containsExactly("6g", "3");
        assertThat(job.job().source().kind()).isEqualTo(JobSource.Kind.DEFAULTS);
    }

    @Test
    void aShebangMakesAScriptOfAConfigurationFile() {
        assertThat(value(only("job.conf", "#!/bin/ash\nspark-submit --executor-memory 2g a.jar\n"), HEAP))
                .isEqualTo("2g");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Makefile", "etl.cron"})
    void aDamagedFileIsReadOrRefusedWithItsName(String name) {
        String marks = "$(){}\\\n\t:=#'\"%";
        Random random = new Random(1);
        for (int round = 0; round < 400; round++) {
            StringBuilder text = new StringBuilder(MAKEFILE + "export\n@daily launch -executor-memory $HEAP\n");
            for (int slip = 0; slip < 4; slip++) {
                text.setCharAt(random.nextInt(text.length()), marks.charAt(random.nextInt(marks.length())));
            }
            try {
                read(name, text.toString());
            } catch (ProblemException refused) {
                assertThat(refused.origin().file()).isEqualTo(name);
            } catch (NotReadException listed) {
                assertThat(listed.problem().origin().file()).isEqualTo(name);
            }
        }
    }

    private static List<ParsedJob> read(String name, String text) {
        return JobFiles.parse(text, name, Map.of());
    }

    private static ParsedJob only(String name, String text) {
        List<ParsedJob> jobs = read(name, text);
        assertThat(jobs).hasSize(1);
        return jobs.get(0);
    }

    private static String value(ParsedJob job, String key) {
        return Objects.requireNonNull(job.job().conf().get(key), key).text();
    }
}
