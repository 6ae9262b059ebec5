package sparkfit.input.job;

import java.util.List;
import java.util.Map;
import sparkfit.input.names.Names;
import sparkfit.input.text.Text;

/** How a {@link Carrier} hands text that it holds to the reader of that text, which it need not know. */
public interface Readers {
    /** The user's values for variables that the file does not set. */
    Map<String, String> variables();

    /** The names that give a job its sizes. */
    Names names();

    /** The jobs in shell commands that a string holds. Text that cannot be followed holds none. */
    List<JobDraft> commands(Text script);

    /** The jobs in a manifest. Text that cannot be parsed holds none. */
    List<JobDraft> manifest(Text yamlOrJson);

    /** Gives the job the options of spark-submit, written in one string as for a shell. */
    void submitOptions(Text line, JobDraft job);
}
