package sparkfit.input.text;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Origin;

/** The text of one file. Readers lock the parts of it that serve more than one purpose. */
public final class Source {
    private final String file;
    private final String text;
    private final boolean included;
    private int @Nullable [] lineStarts;
    private @Nullable String @Nullable [] locks;

    private Source(String file, String text, boolean included) {
        this.file = file;
        this.text = text;
        this.included = included;
    }

    public static Source of(String file, String text) {
        return new Source(file, text, false);
    }

    /** A file that the job's own file refers to. It is read and never edited. */
    public static Source included(String file, String text) {
        return new Source(file, text, true);
    }

    public String file() {
        return file;
    }

    public String text() {
        return text;
    }

    /** The file's name without folder and extension. */
    public String stem() {
        String name = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
        return name.isEmpty() ? "job" : name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    public Origin origin(int offset) {
        if (lineStarts == null) {
            lineStarts = IntStream.rangeClosed(0, text.length())
                    .filter(this::startsLine)
                    .toArray();
        }
        int found = Arrays.binarySearch(lineStarts, offset);
        return new Origin(file, found >= 0 ? found + 1 : -found - 1);
    }

    public int lineStart(int offset) {
        int start = offset;
        while (!startsLine(start)) {
            start--;
        }
        return start;
    }

    /** Where the line's own text ends, before its line break. */
    public int lineEnd(int offset) {
        int end = offset;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return end;
    }

    public int nextLine(int offset) {
        int end = lineEnd(offset);
        return Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
    }

    /** The line break that the file uses. */
    public String lineBreak() {
        int end = lineEnd(0);
        return end == text.length() ? "\n" : text.substring(end, nextLine(end));
    }

    /** Refuses edits to these letters from now on. */
    public void lock(int start, int end, String reason) {
        if (locks == null) {
            locks = new String[text.length()];
        }
        if (start < end && locks[start] == null) {
            Arrays.fill(locks, start, end, reason);
        }
    }

    /** An edit of this text; an insertion is locked with the letter before it. */
    public Patch patch(int start, int end, String replacement) {
        if (included) {
            throw new NotEditableException("it is written in " + file);
        }
        for (int at = start == end ? Math.max(0, start - 1) : start; locks != null && at < end; at++) {
            String reason = locks[at];
            if (reason != null) {
                throw new NotEditableException(reason);
            }
        }
        return new Patch(start, end, replacement);
    }

    private boolean startsLine(int offset) {
        return offset == 0
                || text.charAt(offset - 1) == '\n'
                || (text.charAt(offset - 1) == '\r' && !text.startsWith("\n", offset));
    }
}
