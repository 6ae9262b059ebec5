package sparkfit.input.text;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Replaces the characters from {@code start} up to {@code end}. */
public record Patch(int start, int end, String text) {
    /** The text with all patches applied, or empty if two of them overlap. */
    public static Optional<String> apply(String original, List<Patch> patches) {
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (Patch patch : patches.stream()
                .sorted(Comparator.comparingInt(Patch::start).thenComparingInt(Patch::end))
                .toList()) {
            if (patch.start < done) {
                return Optional.empty();
            }
            result.append(original, done, patch.start).append(patch.text);
            done = patch.end;
        }
        return Optional.of(result.append(original, done, original.length()).toString());
    }
}
