package sparkfit.input.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Adds and removes the words of a command, keeping its layout. Blanks, commas or a list's dashes separate them.
 */
public record WordEditor(List<Word> all) {
    private static final Pattern GAP = Pattern.compile("[\\s\\\\,-]+");
    private static final Pattern QUOTING = Pattern.compile("[\\s\\\\'\"]*");

    /** Where some words stand in their file. */
    private record Span(Source source, int start, int end) {}

    /** Removes the words from {@code first} to {@code last}, and the separator beside them. */
    public Patch remove(int first, int last) {
        Span span = requireSpan(first, last);
        Source source = span.source();
        String text = source.text();
        int lineStart = source.lineStart(span.start());
        String after = text.substring(span.end(), source.lineEnd(span.end())).strip();
        if (text.substring(lineStart, span.start()).matches("\\s*(-\\s+)?") && after.matches("[\\\\,]")) {
            return source.patch(lineStart, source.nextLine(span.end()), "");
        }
        return gapBefore(first)
                .map(gap -> source.patch(span.start() - gap.length(), span.end(), ""))
                .orElseGet(() -> source.patch(
                        span.start(),
                        span.end() + gapBefore(last + 1).orElse("").length(),
                        ""));
    }

    /**
     * Adds words after those from {@code first} to {@code last}, with the same separator as those.
     *
     * @param usualGap the separator to use where the command shows none
     */
    public Patch addAfter(int first, int last, List<String> words, String usualGap) {
        Span span = requireSpan(first, last);
        Source source = span.source();
        String gap = gapBefore(first).or(() -> gapBefore(last + 1)).orElse(usualGap);
        String inner = usualGap.isBlank() ? " " : gapBefore(last).orElse(gap);
        int lineEnd = source.lineEnd(span.end());
        boolean commented = source.text().substring(span.end(), lineEnd).matches("\\s+#.*");
        int at = commented && StringUtils.containsAny(gap, "\r\n") ? lineEnd : span.end();
        return source.patch(at, at, gap + String.join(inner, words));
    }

    private Optional<String> gapBefore(int index) {
        if (index <= 0 || index >= all.size()) {
            return Optional.empty();
        }
        Optional<Span> before = span(all.get(index - 1));
        Optional<Span> after = span(all.get(index));
        if (before.isEmpty()
                || after.isEmpty()
                || before.get().source() != after.get().source()
                || before.get().end() > after.get().start()) {
            return Optional.empty();
        }
        String gap = before.get()
                .source()
                .text()
                .substring(before.get().end(), after.get().start());
        return Optional.of(gap).filter(GAP.asMatchPredicate());
    }

    private Span requireSpan(int first, int last) {
        return span(first, last)
                .orElseThrow(() -> new NotEditableException("its option is put together from several pieces"));
    }

    private Optional<Span> span(int first, int last) {
        if (IntStream.rangeClosed(first + 1, last)
                .anyMatch(index -> gapBefore(index).isEmpty())) {
            return Optional.empty();
        }
        return span(all.get(first))
                .flatMap(from -> span(all.get(last)).map(to -> new Span(from.source(), from.start(), to.end())));
    }

    private static Optional<Span> span(Word word) {
        Text written = word.written();
        if (written.isEmpty()) {
            return Optional.empty();
        }
        Source source = written.first().source();
        int end = written.first().offset();
        for (int at = 0; at < written.length(); at++) {
            SourceChar character = written.character(at);
            if (character.source() != source
                    || character.offset() < end
                    || !source.text().startsWith(String.valueOf(character.value()), character.offset())
                    || !QUOTING.matcher(source.text())
                            .region(end, character.offset())
                            .matches()) {
                return Optional.empty();
            }
            end = character.offset() + 1;
        }
        return Optional.of(new Span(source, written.first().offset(), end));
    }
}
