package sparkfit.input.job;

import java.util.List;
import sparkfit.input.text.Source;

/** Reads one kind of file that carries jobs, such as a shell script or YAML. */
public interface Carrier {
    /** A cheap look: whether the text is meant to be of this kind, however broken it is. */
    boolean claims(FileName name, String text);

    /** The jobs in a claimed text, in order. Text of another kind inside it goes to {@code readers}. */
    List<JobDraft> drafts(Source source, Readers readers);
}
