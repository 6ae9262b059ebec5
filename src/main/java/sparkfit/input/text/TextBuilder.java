package sparkfit.input.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Puts a text together. Characters that stand in a row in their file share one record of their place. */
public final class TextBuilder {
    /** The characters from {@code start} on, each {@code step} further into the file than the one before. */
    private record Piece(int start, Source source, int offset, int step, SourceChar.Kind kind) {
        int offsetOf(int index) {
            return offset + step * (index - start);
        }
    }

    private final StringBuilder chars = new StringBuilder();
    private final List<Piece> pieces = new ArrayList<>();

    public TextBuilder add(SourceChar character) {
        if (pieces.isEmpty() || !extend(character)) {
            pieces.add(new Piece(chars.length(), character.source(), character.offset(), 1, character.kind()));
        }
        chars.append(character.value());
        return this;
    }

    public TextBuilder add(Text text) {
        for (int at = 0; at < text.length(); at++) {
            add(text.character(at));
        }
        return this;
    }

    public boolean isEmpty() {
        return chars.isEmpty();
    }

    /** The text so far. The builder is empty afterwards. */
    public Text take() {
        String text = chars.toString();
        List<Piece> all = List.copyOf(pieces);
        int[] starts = all.stream().mapToInt(Piece::start).toArray();
        chars.setLength(0);
        pieces.clear();
        return new Text(
                text,
                at -> {
                    int found = Arrays.binarySearch(starts, at);
                    Piece piece = all.get(found >= 0 ? found : -found - 2);
                    return new SourceChar(text.charAt(at), piece.source(), piece.offsetOf(at), piece.kind());
                },
                0);
    }

    private boolean extend(SourceChar character) {
        Piece last = pieces.get(pieces.size() - 1);
        if (last.source() != character.source() || last.kind() != character.kind()) {
            return false;
        }
        if (chars.length() == last.start() + 1 && character.offset() == last.offset()) {
            pieces.set(pieces.size() - 1, new Piece(last.start(), last.source(), last.offset(), 0, last.kind()));
            return true;
        }
        return character.offset() == last.offsetOf(chars.length());
    }
}
