package sparkfit.fix;

import com.github.difflib.algorithm.Change;
import java.util.List;
import java.util.Set;

/**
 * A unified diff with no context lines, which shows only the harmless words of each changed line.
 *
 * @param whole whether nothing had to be hidden, so that {@code patch} can apply it
 */
record Diff(String text, boolean whole) {
    /** No file has this name, so patch applies none of the hunks. Half of a new shape could break the job. */
    private static final String NOT_FOR_PATCH = " (values hidden, not for patch)";

    static Diff of(String file, String before, String after, Set<String> reported) {
        List<String> old = new Lines(before);
        List<String> edited = new Lines(after);
        StringBuilder hunks = new StringBuilder();
        boolean whole = true;
        for (Change change : LineChanges.between(old, edited)) {
            hunks.append("@@ -" + range(change.startOriginal, change.endOriginal) + " +"
                    + range(change.startRevised, change.endRevised) + " @@\n");
            whole &= append(hunks, '-', old.subList(change.startOriginal, change.endOriginal), reported);
            whole &= append(hunks, '+', edited.subList(change.startRevised, change.endRevised), reported);
        }
        String name = file.replaceAll("[\\p{Cc}\\p{Cf}]", "?") + (whole ? "" : NOT_FOR_PATCH);
        // Without a tab after it, patch ends a name at its first space.
        String header = name + (name.contains(" ") ? "\t\n" : "\n");
        return new Diff(hunks.isEmpty() ? "" : "--- " + header + "+++ " + header + hunks, whole);
    }

    /** An empty range gives the line that comes before it. */
    private static String range(int start, int end) {
        return (start == end ? start : start + 1) + "," + (end - start);
    }

    /** Says whether every line is shown whole. */
    private static boolean append(StringBuilder hunks, char sign, List<String> lines, Set<String> reported) {
        boolean whole = true;
        for (String line : lines) {
            String shown = ShownLine.of(line, reported);
            whole &= shown.equals(line);
            hunks.append(sign).append(shown).append(line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n");
        }
        return whole;
    }
}
