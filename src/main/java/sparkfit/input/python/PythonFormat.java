package sparkfit.input.python;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import sparkfit.facts.ProblemException;
import sparkfit.input.job.Carrier;
import sparkfit.input.job.FileName;
import sparkfit.input.job.JobDraft;
import sparkfit.input.job.Readers;
import sparkfit.input.text.Source;

/** A Python file that starts or sizes jobs: a DAG, a deployment script or a PySpark program. */
public final class PythonFormat implements Carrier {
    private static final Pattern IMPORT = Pattern.compile("(?m)^\\h*+(from|import) ");

    @Override
    public boolean claims(FileName name, String text) {
        return name.kind() == FileName.Kind.CODE
                && Telling.file(text)
                && IMPORT.matcher(text).find();
    }

    @Override
    public List<JobDraft> drafts(Source source, Readers readers) {
        if (!source.file().toLowerCase(Locale.ROOT).endsWith(".py") || Telling.runsTests(source)) {
            return List.of();
        }
        try {
            return PythonParser.parse(source.text())
                    .map(module -> new Interpreter(source, module, readers).run())
                    .map(candidates -> new PythonJobs(source, readers).in(candidates.all()))
                    .orElse(List.of());
        } catch (OverLimitException | ProblemException tooIntricate) {
            // A file with no job is listed as not read if it has any sizing in it.
            return List.of();
        }
    }
}
