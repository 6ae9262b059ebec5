package sparkfit.promises;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sparkfit.Advisor;
import sparkfit.engine.Advice;

/** Holds the advice on random jobs against each {@link Promise}. Run with {@code -Dpromises.jobs=N} to try more. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PromisesTest {
    private static final int JOBS = Integer.getInteger("promises.jobs", 6_000);
    private static final int THREADS = 4;

    /** Rare jobs beyond the usual range. Each has a mix of pins, GPUs or team rules that is easy to get wrong. */
    private static final int[] HARD_SEEDS = {
        21294, 27985, 28559, 28889, 31004, 34710, 38472, 41874, 42337, 42934, 44193, 101866, 106777, 111667, 112340,
        112671, 113237, 115090, 115893, 124662
    };

    private Advisor advisor;
    private List<Outcome> outcomes;

    @BeforeAll
    void adviseOnEveryJob() throws URISyntaxException {
        Path limits =
                Path.of(Objects.requireNonNull(getClass().getResource("limits")).toURI());
        advisor = Advisor.builder().rules(limits).build();
        outcomes = IntStream.concat(IntStream.range(0, JOBS), IntStream.of(HARD_SEEDS))
                .mapToObj(seed -> Outcome.of(Generator.sometimesLimited(seed), advisor))
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void holds(Promise promise) {
        List<Outcome> concerned = outcomes.stream().filter(promise::appliesTo).toList();

        assertThat(concerned.size()).as("jobs that put the promise to the test").isGreaterThan(30);
        assertThat(concerned.stream()
                        .filter(outcome -> !promise.holdsOf(outcome))
                        .limit(3))
                .isEmpty();
    }

    @Test
    void adviceIsTheSameFromSeveralThreads() throws InterruptedException, ExecutionException {
        List<Outcome> sample = outcomes.subList(0, 600);
        List<Callable<Advice>> calls = new ArrayList<>();
        sample.forEach(outcome -> calls.add(() -> outcome.job().advisedBy(advisor)));

        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        List<Future<Advice>> answers = threads.invokeAll(calls);
        threads.shutdown();

        for (int i = 0; i < sample.size(); i++) {
            assertThat(answers.get(i).get().changes())
                    .isEqualTo(sample.get(i).advice().changes());
            assertThat(answers.get(i).get().findings())
                    .isEqualTo(sample.get(i).advice().findings());
        }
    }
}
