package sparkfit.fix;

import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.Change;
import com.github.difflib.patch.Patch;
import java.util.BitSet;
import java.util.List;
import sparkfit.input.job.FileName;

/** A unified diff that shows no secret. */
final class Diff {
    private static final int CONTEXT_LINES = 3;

    private Diff() {}

    static String unified(String file, String before, String after) {
        List<String> old = new Lines(before);
        List<String> edited = new Lines(after);
        // The lines are compared as they are, so that a change inside a masked part still shows as a changed line.
        List<Change> changes = LineChanges.between(old, edited);
        BitSet oldWanted = new BitSet();
        BitSet editedWanted = new BitSet();
        for (Change change : changes) {
            oldWanted.set(
                    Math.max(0, change.startOriginal - CONTEXT_LINES),
                    Math.min(old.size(), change.endOriginal + CONTEXT_LINES));
            editedWanted.set(change.startRevised, change.endRevised);
        }
        FileName.Kind format = FileName.of(file).kind();
        List<String> oldShown = SecretLines.masked(old, oldWanted, format);
        Patch<String> patch = Patch.generate(oldShown, SecretLines.masked(edited, editedWanted, format), changes);
        StringBuilder text = new StringBuilder();
        for (String line : UnifiedDiffUtils.generateUnifiedDiff(file, file, oldShown, patch, CONTEXT_LINES)) {
            boolean header = text.indexOf("\n+++ ") < 0 || line.startsWith("@@");
            text.append(line)
                    .append(
                            line.endsWith("\n")
                                    ? ""
                                    : header || line.endsWith("\r") ? "\n" : "\n\\ No newline at end of file\n");
        }
        return text.toString();
    }
}
