package sparkfit.promises;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sparkfit.Advisor;
import sparkfit.engine.Advice;
import sparkfit.engine.Change;
import sparkfit.facts.Severity;

/**
 * Takes jobs that run on a full description, hides a part of it, and holds the advice against the full one. Run with
 * {@code -Dpromises.jobs=N} to try more.
 */
class NoHarmTest {
    private static final Advisor ADVISOR = Advisor.builder().build();

    /** A job whose containers ran out of memory does not run today, and may be given larger ones. */
    private static final List<Scenario> RUNNING = IntStream.range(0, Integer.getInteger("promises.jobs", 6_000))
            .mapToObj(seed -> Generator.sometimesLimited(seed).under(""))
            .filter(job -> new Submission(job).runs())
            .filter(job -> job.metrics().getOrDefault("containerKills", "0").equals("0"))
            .filter(job -> job.metrics().getOrDefault("heapOutOfMemory", "0").equals("0"))
            .toList();

    @ParameterizedTest
    @EnumSource
    void aJobThatRunsStillRuns(Hidden hidden) {
        List<String> harms = new ArrayList<>();
        int warned = 0;
        for (Scenario job : RUNNING) {
            if (hidden.appliesTo(job)) {
                Advice advice = ADVISOR.advise(hidden.shown(job));
                warned += advice.hasFinding(Severity.WARNING) ? 1 : 0;
                harmsOf(advice, job, hidden).forEach(harm -> harms.add(harm + "\n" + job.yaml() + advice.changes()));
            }
        }

        assertThat(warned).as("jobs that tempt the advice to change them").isGreaterThan(10);
        assertThat(harms.stream().limit(3))
                .as("the first of %d harms", harms.size())
                .isEmpty();
    }

    private static List<String> harmsOf(Advice advice, Scenario job, Hidden hidden) {
        Submission before = new Submission(job);
        Submission after = new Submission(job.corrected(advice.changes()));
        List<String> harms = new ArrayList<>();
        if (!after.runs()) {
            harms.add("it no longer runs: " + after.refusals());
        }
        if (hidden.hidesTheFit() && advice.now().placed() != null) {
            harms.add("fit is claimed");
        }
        if (hidden.hidesTheFit() && !before.wholeWorkers() && grows(before, after)) {
            harms.add("a container grows");
        }
        advice.changes().stream()
                .filter(change -> !explained(change, advice))
                .forEach(change -> harms.add("no finding explains " + change.key()));
        return harms;
    }

    private static boolean grows(Submission before, Submission after) {
        return after.cores() > before.cores() || after.container() > before.container();
    }

    private static boolean explained(Change change, Advice advice) {
        return !change.reason().isBlank()
                && advice.findings().stream()
                        .anyMatch(
                                finding -> finding.rule().equals(change.rule()) && finding.severity() != Severity.INFO);
    }
}
