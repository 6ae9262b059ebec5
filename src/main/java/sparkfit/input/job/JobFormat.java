package sparkfit.input.job;

import java.util.List;
import java.util.Map;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** One kind of file that holds jobs. {@link JobFiles} lists them all. */
public interface JobFormat {
    int MAX_JOBS = 20_000;

    /** A cheap look: whether the text is meant to be in this format, however broken it is. */
    boolean claims(FileName name, String text);

    /** The jobs in a claimed text, which may be none. */
    List<ParsedJob> read(String text, String file, Map<String, String> variables);

    /** Refuses a file once it has more jobs than the limit. */
    static void checkCount(int jobs, Origin at) {
        if (jobs > MAX_JOBS) {
            throw new ProblemException(at, "the file is over the limit of " + MAX_JOBS + " jobs");
        }
    }
}
