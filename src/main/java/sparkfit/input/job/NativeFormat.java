package sparkfit.input.job;

import java.util.List;
import java.util.Map;
import sparkfit.input.text.Source;

/** A format that belongs to Spark or a platform. Its reader only drafts the jobs. */
public interface NativeFormat extends JobFormat {
    /** The jobs in a claimed text, in order. */
    List<JobDraft> drafts(Source source, Map<String, String> variables);

    @Override
    default List<ParsedJob> read(String text, String file, Map<String, String> variables) {
        Source source = Source.of(file, text);
        return jobs(source, drafts(source, variables));
    }

    static List<ParsedJob> jobs(Source source, List<JobDraft> drafts) {
        return Directives.apply(
                source,
                drafts.stream().map(JobDraft::build).toList(),
                drafts.stream().map(JobDraft::lastLine).toList());
    }
}
