package sparkfit.eventlog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sparkfit.Advisor;
import sparkfit.Fuzz;
import sparkfit.eventlog.LogWriter.Task;
import sparkfit.facts.Activity;
import sparkfit.facts.Metrics;

/** Logs that are cut, damaged or hold odd figures. */
class LogFuzzTest {
    private static final int TASKS = 40;
    private static final String LOG = Logs.run(run -> run.stage(TASKS, index -> Task.of(100 + index)));
    private static final Pattern FIGURE = Pattern.compile("(?<=\":)[0-9]+");

    private final Random random = Fuzz.random();

    @Test
    void aLogCutAnywhereCountsTheTasksOnItsWholeLines() {
        int started = LOG.indexOf("SparkListenerExecutorAdded");
        for (int round = 0; round < Fuzz.rounds(40); round++) {
            String kept = LOG.substring(0, started + random.nextInt(LOG.length() - started - 1));
            long whole = LOG.lines()
                    .filter(line -> line.contains("SparkListenerTaskEnd") && kept.contains(line))
                    .count();

            Activity activity = Logs.read(kept).metrics().activity();

            assertThat(activity.tasks()).as("cut at %d", kept.length()).isEqualTo(whole);
            assertThat(activity.whole()).isFalse();
        }
    }

    @ParameterizedTest
    @EnumSource(Codec.class)
    void aPackedLogThatIsCutOrDamagedNeverCountsMore(Codec codec) throws IOException {
        byte[] packed = Logs.packed(codec, LOG);
        for (int round = 0; round < Fuzz.rounds(40); round++) {
            int at = random.nextInt(random.nextBoolean() ? 40 : packed.length);
            byte[] bytes = Arrays.copyOf(packed, round % 2 == 0 ? at + 1 : packed.length);
            bytes[at] = round % 2 == 0 ? bytes[at] : (byte) random.nextInt();

            Fuzz.accepts(
                    codec + " at " + at,
                    () -> assertThat(Logs.read(bytes).metrics().activity().tasks())
                            .isBetween(0L, (long) TASKS));
        }
    }

    @Test
    void oddFiguresStillGiveAdvice() {
        Advisor advisor = Advisor.builder().build();
        String small = Logs.run(
                run -> run.stage(3, index -> Task.of(90_000).with(20_000, 1L << 30, 1L << 30, 1L << 29))
                        .stage(2, index -> Task.of(50)),
                "spark.executor.memory",
                "4g");
        for (int round = 0; round < Fuzz.rounds(60); round++) {
            int oneIn = 2 + random.nextInt(60);
            String text = FIGURE.matcher(small)
                    .replaceAll(figure -> random.nextInt(oneIn) > 0
                            ? figure.group()
                            : Fuzz.anyOf(
                                    random,
                                    "0",
                                    "-1",
                                    "1",
                                    "1.5",
                                    "null",
                                    "[]",
                                    "2147483648",
                                    "9223372036854775807",
                                    "1e300"));

            Fuzz.accepts(
                    "round " + round,
                    () -> JobHistory.of(List.of(Logs.read(text))).stream()
                            .map(history -> history.alone(Optional.empty()))
                            .forEach(job -> {
                                Metrics metrics =
                                        Objects.requireNonNull(job.job().metrics());
                                assertThat(List.of(metrics.taskTimeMs(), metrics.gcTimeMs(), metrics.diskSpillBytes()))
                                        .allMatch(total -> total >= 0);
                                advisor.advise(job);
                            }));
        }
    }
}
