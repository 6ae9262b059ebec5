package sparkfit.fix;

import com.github.difflib.algorithm.Change;
import com.github.difflib.algorithm.myers.MyersDiff;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the lines that differ between two texts. Myers' algorithm takes time by the square of their number, so it is
 * given one window at a time. The result is always right, and as short as can be unless one edit fills half a window.
 */
final class LineChanges {
    private static final int WINDOW_LINES = 400;

    private LineChanges() {}

    /** The changes in the order of the text. */
    static List<Change> between(List<String> old, List<String> edited) {
        List<Change> changes = new ArrayList<>();
        int oldAt = 0;
        int editedAt = 0;
        while (oldAt < old.size() || editedAt < edited.size()) {
            if (oldAt < old.size() && editedAt < edited.size() && old.get(oldAt).equals(edited.get(editedAt))) {
                oldAt++;
                editedAt++;
                continue;
            }
            for (Change change : inFirstHalf(window(old, oldAt), window(edited, editedAt))) {
                join(
                        changes,
                        new Change(
                                change.deltaType,
                                oldAt + change.startOriginal,
                                oldAt + change.endOriginal,
                                editedAt + change.startRevised,
                                editedAt + change.endRevised));
            }
            Change last = changes.get(changes.size() - 1);
            oldAt = last.endOriginal;
            editedAt = last.endRevised;
        }
        return changes;
    }

    /** Changes that touch become one, since patch takes no hunk after the one that ends the file. */
    private static void join(List<Change> changes, Change next) {
        int last = changes.size() - 1;
        if (last >= 0 && changes.get(last).endOriginal == next.startOriginal) {
            changes.set(
                    last, changes.get(last).withEndOriginal(next.endOriginal).withEndRevised(next.endRevised));
        } else {
            changes.add(next);
        }
    }

    /** A change in the second half is left for the next window, since it may be an effect of the cut. */
    private static List<Change> inFirstHalf(List<String> old, List<String> edited) {
        return new MyersDiff<String>()
                .computeDiff(old, edited, null).stream()
                        .sorted(Comparator.comparingInt(change -> change.startOriginal))
                        .filter(change -> Math.min(change.startOriginal, change.startRevised) < WINDOW_LINES / 2)
                        .toList();
    }

    private static List<String> window(List<String> lines, int start) {
        return List.copyOf(lines.subList(start, Math.min(lines.size(), start + WINDOW_LINES)));
    }
}
