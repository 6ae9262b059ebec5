package sparkfit.input.job;

import java.util.List;
import java.util.Map;

/** One kind of file that holds jobs. {@link JobFiles} lists them all. */
public interface JobFormat {
    /** A cheap look: whether the text is meant to be in this format, however broken it is. */
    boolean claims(FileName name, String text);

    /** The jobs in a claimed text, which may be none. */
    List<Described> read(String text, String file, Map<String, String> variables);
}
