package sparkfit.input.shell;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sparkfit.input.submit.HarmlessOptions;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;
import sparkfit.input.text.Word;

/**
 * Merges the values that the arms of an {@code if} or {@code case} gave to variables. The block ends at {@code
 * at}.
 */
record BranchMerge(Variables variables, SourceChar at) {
    /**
     * @param arms the values that each way through the block gave
     * @param check the condition of the first of two arms, if it is one that is understood
     */
    void merge(List<Map<String, List<Word>>> arms, Optional<EmptinessCheck> check) {
        Map<String, List<List<Word>>> given = new HashMap<>();
        arms.forEach(arm -> arm.forEach((name, value) ->
                given.computeIfAbsent(name, unused -> new ArrayList<>()).add(value)));
        given.forEach((name, values) -> {
            if (arms.size() == 2
                    && check.filter(each -> each.variable().equals(name)).isPresent()) {
                int ifEmpty = check.get().holdsIfEmpty() ? 0 : 1;
                choose(name, arms.get(ifEmpty), arms.get(1 - ifEmpty));
                return;
            }
            if (values.size() < arms.size()) {
                values.add(0, variables.own(name).orElse(List.of()));
            }
            merge(name, values);
        });
    }

    /** Follows a block that sets the variable which its condition asks about. */
    private void choose(String name, Map<String, List<Word>> armIfEmpty, Map<String, List<Word>> otherArm) {
        Optional<List<Word>> ifEmpty = Optional.ofNullable(armIfEmpty.get(name));
        Optional<List<Word>> otherwise = Optional.ofNullable(otherArm.get(name));
        Word unknown = Word.unknown("$" + name, at);
        Optional<List<Word>> before = variables.get(name, unknown.value());
        Optional<Text> known = before.map(Word::joined).filter(Text::known);
        Text fallback = Word.joined(ifEmpty.orElse(List.of()));
        if (known.isPresent()) {
            (known.get().isEmpty() ? ifEmpty : otherwise).ifPresent(value -> variables.set(name, value));
        } else if (before.isEmpty() && !variables.incomplete() && otherwise.isEmpty() && !fallback.isEmpty()) {
            fallback.markOverridable();
            variables.set(name, ifEmpty.orElseThrow());
        } else {
            List<Word> ifSet = otherwise.or(() -> before).orElse(List.of(unknown));
            merge(name, List.of(ifEmpty.orElse(List.of()), ifSet));
        }
    }

    private void merge(String name, List<List<Word>> values) {
        List<String> texts =
                values.stream().map(value -> Word.joined(value).toString()).toList();
        if (texts.stream().distinct().count() == 1) {
            // Editing the value in one arm would leave the others behind.
            values.forEach(value -> SharedValues.lock(Word.joined(value)));
            if (!texts.get(0).isEmpty()) {
                variables.set(name, values.get(0));
            }
            return;
        }
        List<Word> before = variables.own(name).orElse(List.of());
        Text old = Word.joined(before);
        boolean appended = !old.isEmpty() && texts.stream().allMatch(text -> (text + " ").startsWith(old + " "));
        boolean prepended =
                !old.isEmpty() && !appended && texts.stream().allMatch(text -> (" " + text).endsWith(" " + old));
        boolean harmless = values.stream()
                .map(Word::joined)
                .map(text ->
                        text.subSequence(appended ? old.length() : 0, text.length() - (prepended ? old.length() : 0)))
                .allMatch(added -> HarmlessOptions.are(Expansion.split(added)));
        Word added = harmless ? HarmlessOptions.unknown("$" + name, at) : Word.unknown("$" + name, at);
        List<Word> merged = new ArrayList<>(appended || prepended ? before : List.of());
        merged.add(prepended ? 0 : merged.size(), added);
        boolean array = values.stream().anyMatch(value -> value.size() > 1);
        variables.set(name, array ? merged : List.of(Word.bare(Word.joined(merged))));
    }
}
