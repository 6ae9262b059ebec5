package sparkfit.fix;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.Chunk;
import java.util.List;
import java.util.regex.Pattern;

/** A unified diff that shows no secret. */
final class Diff {
    private static final int CONTEXT_LINES = 3;
    private static final Pattern LINE_END = Pattern.compile("(?<=\\n)|(?<=\\r)(?!\\n)");

    private Diff() {}

    static String unified(String file, String before, String after) {
        List<String> old = List.of(LINE_END.split(before));
        List<String> edited = List.of(LINE_END.split(after));
        List<String> oldShown = SecretLines.masked(old);
        List<String> editedShown = SecretLines.masked(edited);
        // The lines are compared as they are, so that a change inside a masked part still shows as a changed line.
        com.github.difflib.patch.Patch<String> patch = DiffUtils.diff(old, edited);
        patch.getDeltas().forEach(delta -> {
            show(delta.getSource(), oldShown);
            show(delta.getTarget(), editedShown);
        });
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

    private static void show(Chunk<String> chunk, List<String> shown) {
        chunk.setLines(shown.subList(chunk.getPosition(), chunk.getPosition() + chunk.size()));
    }
}
