package sparkfit.input.evaluated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sparkfit.input.carriers.Carriers;
import sparkfit.input.job.ParsedJob;
import sparkfit.input.text.NotEditableException;
import sparkfit.input.text.Patch;
import sparkfit.input.text.Source;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;

class EvaluatedJobsTest {
    private static final String HEAP = "spark.executor.memory";
    private static final String CORES = "spark.executor.cores";
    private static final String CODE = """
            memory = '8g'
            step(
                cores,
                'caf\u00e9 "a\\b"')
            """;

    private final Source source = Source.of("job.code", CODE);
    private final EvaluatedJobs jobs = new EvaluatedJobs(new Carriers(Map.of()));

    @Test
    void valuesKeepTheirLinesAndUnknownsStayUnknown() {
        ParsedJob job = step();

        assertThat(job.job().origin().line()).isEqualTo(2);
        assertThat(job.job().name()).isEqualTo("caf\u00e9 \"a\\b\"");
        assertThat(job.job().conf()).hasEntrySatisfying(HEAP, heap -> {
            assertThat(heap.text()).isEqualTo("8g");
            assertThat(heap.origin().line()).isEqualTo(1);
        });
        assertThat(job.job().source().unresolved()).singleElement().satisfies(unknown -> {
            assertThat(unknown.keys()).containsExactly(CORES);
            assertThat(unknown.text()).isEqualTo("${cores}");
        });
    }

    @Test
    void onlyALiteralIsWrittenOver() {
        ParsedJob job = step();

        assertThat(Patch.apply(CODE, List.of(job.editor().write(HEAP, Optional.of("12g")))))
                .contains(CODE.replace("8g", "12g"));
        assertRefused(job, HEAP, Optional.empty());
        assertRefused(job, CORES, Optional.of("4"));
        assertRefused(job, "spark.executor.instances", Optional.of("4"));
    }

    @Test
    void aLiteralThatTwoJobsShareIsNotEdited() {
        ParsedJob first = step();
        step();

        assertRefused(first, HEAP, Optional.of("12g"));
    }

    private static void assertRefused(ParsedJob job, String key, Optional<String> value) {
        assertThatThrownBy(() -> job.editor().write(key, value)).isInstanceOf(NotEditableException.class);
    }

    private ParsedJob step() {
        SourceChar call = at("step");
        List<Evaluated> arguments = Stream.<Evaluated>of(
                        Evaluated.computed(call, "--executor-memory"),
                        written("8g"),
                        Evaluated.computed(call, "--executor-cores"),
                        Evaluated.unknown(at("cores"), "cores"),
                        Evaluated.computed(call, "app.jar"))
                .toList();
        List<Evaluated.Entry> entries = List.of(
                new Evaluated.Entry("Name", call, written("caf\u00e9 \"a\\b\"")),
                new Evaluated.Entry("Type", call, Evaluated.computed(call, "Spark")),
                new Evaluated.Entry("Args", call, new Evaluated.Items(call, arguments)));
        return jobs.in(new Evaluated.Entries(call, at(")"), entries)).get(0).build();
    }

    private SourceChar at(String word) {
        return Evaluated.place(source, CODE.indexOf(word));
    }

    private Evaluated written(String word) {
        int start = CODE.indexOf(word);
        return new Evaluated.Scalar(at(word), Text.of(source).subSequence(start, start + word.length()));
    }
}
