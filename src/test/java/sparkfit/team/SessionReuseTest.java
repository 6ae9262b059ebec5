package sparkfit.team;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static sparkfit.team.TeamFolder.advise;
import static sparkfit.team.TeamFolder.rule;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sparkfit.Advisor;
import sparkfit.engine.Advice;
import sparkfit.facts.ProblemException;

class SessionReuseTest {
    private static final String JOB = "{name: %s, conf: {spark.executor.cores: 15, spark.executor.memory: 50g}}";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Job(name == "odd", does(name))                 | ``                                        | true
            $job : Job(name == "odd") Shape(job.does($job.name)) | ``                                  | true
            Job(name == "odd")                             | insert("left"); if (true) throw new Error(); | true
            Job(name == "odd") $shape : Shape()            | insert($shape.withExecutors(3));          | true
            Job(name == "odd")                             | insertLogical("left");                    | false
            """)
    void whatBefallsOneJobLeavesTheNextAlone(String when, String then, boolean fails, @TempDir Path folder)
            throws IOException {
        Advisor advisor = new TeamFolder(folder)
                .rules(rule("acme-odd", when, then), rule("acme-left", "String()", "report.finding(\"\", \"left\");"))
                .advisor();
        Advice before = advise(advisor, JOB.formatted("plain"));

        ProblemException problem =
                catchThrowableOfType(ProblemException.class, () -> advise(advisor, JOB.formatted("odd")));
        Advice after = advise(advisor, JOB.formatted("plain"));

        assertThat(problem != null).isEqualTo(fails);
        assertThat(after.findings()).isNotEmpty().isEqualTo(before.findings());
        assertThat(after.changes()).isEqualTo(before.changes());
    }
}
