package sparkfit.fix;

import java.util.AbstractList;
import java.util.RandomAccess;
import java.util.stream.IntStream;

/** The lines of a text as patch sees them, each with its line feed. Only their offsets are held, since a file may have millions. */
final class Lines extends AbstractList<String> implements RandomAccess {
    private final String text;
    private final int[] ends;

    Lines(String text) {
        this.text = text;
        IntStream.Builder found = IntStream.builder();
        for (int end = 0; end < text.length(); ) {
            int lineFeed = text.indexOf('\n', end);
            end = lineFeed < 0 ? text.length() : lineFeed + 1;
            found.add(end);
        }
        ends = found.build().toArray();
    }

    @Override
    public String get(int index) {
        return text.substring(index == 0 ? 0 : ends[index - 1], ends[index]);
    }

    @Override
    public int size() {
        return ends.length;
    }
}
