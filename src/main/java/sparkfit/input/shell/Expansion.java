package sparkfit.input.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;
import sparkfit.input.text.TextBuilder;
import sparkfit.input.text.Word;

/** Expands words as the shell would: quotes, variables and splitting. What only a run could tell stays as its unknown name. */
final class Expansion {
    private final Parameters parameters;
    private final WorkLimit budget;

    /** {@code substitution} is told of each command inside {@code $(...)}. */
    Expansion(Variables variables, WorkLimit budget, Consumer<Text> substitution) {
        this.budget = budget;
        parameters = new Parameters(variables, this, substitution);
    }

    /** The parts of a value that the shell takes for words where it is not quoted. */
    static List<Text> split(Text value) {
        List<Text> parts = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= value.length(); at++) {
            if (at == value.length() || separates(value.letter(at))) {
                if (start < at) {
                    parts.add(value.subSequence(start, at));
                }
                start = at + 1;
            }
        }
        return parts;
    }

    private static boolean separates(SourceChar letter) {
        return Character.isWhitespace(letter.value()) && letter.known();
    }

    /** The arguments that a word gives. */
    List<Word> words(Text written) {
        Run run = new Run(written, true);
        run.scan(written, false);
        run.endWord();
        return run.words.size() == 1 && !run.borrowed
                ? List.of(new Word(run.words.get(0).value(), written))
                : run.words;
    }

    /** The word unsplit, as in an assignment. */
    Text value(Text written) {
        return whole(written, false);
    }

    /** Text in which quotes are ordinary, as in a here-document. */
    Text document(Text body) {
        return whole(body, true);
    }

    private Text whole(Text written, boolean quoted) {
        Run run = new Run(written, false);
        run.scan(written, quoted);
        return run.current.take();
    }

    /** The expansion of one word. */
    private final class Run {
        private final Text written;
        private final boolean splits;
        private final List<Word> words = new ArrayList<>();
        private final TextBuilder current = new TextBuilder();
        private boolean begun;

        /** Whether the words are the elements of an array, and so are written elsewhere. */
        private boolean borrowed;

        Run(Text written, boolean splits) {
            this.written = written;
            this.splits = splits;
            budget.spend(written);
        }

        void scan(Text text, boolean quoted) {
            Scanner scanner = new Scanner(text);
            int at = 0;
            while (at < text.length()) {
                char next = scanner.at(at);
                boolean dollarQuote = next == '$' && scanner.at(at + 1) == '\'';
                int end = quoted && (next == '\'' || next == '"' || dollarQuote) ? at + 1 : scanner.skip(at);
                if (next == '\\') {
                    boolean kept = end == at + 1 || (quoted && "$`\"\\".indexOf(scanner.at(at + 1)) < 0);
                    current.add(text.subSequence(scanner.continuation(at) > 0 ? end : kept ? at : at + 1, end));
                } else if (!quoted && (next == '\'' || dollarQuote)) {
                    begun = true;
                    current.add(text.subSequence(at + (dollarQuote ? 2 : 1), end - 1));
                } else if (!quoted && next == '"') {
                    begun = true;
                    scan(text.subSequence(at + 1, end - 1), true);
                } else if (next == '`' || (next == '$' && Parameters.end(scanner, at) > at + 1)) {
                    end = next == '`' ? end : Parameters.end(scanner, at);
                    insert(parameters.expand(text.subSequence(at, end)), quoted);
                } else {
                    current.add(text.letter(at));
                }
                at = end;
            }
        }

        private void insert(Parameters.Result result, boolean quoted) {
            if (!splits || result.quoted() || (quoted && !result.list())) {
                begun |= result.quoted();
                current.add(result.joined());
            } else if (quoted) {
                begun = false;
                endWord();
                words.addAll(result.words());
                borrowed = true;
            } else {
                Text value = result.joined();
                for (int at = 0; at < value.length(); at++) {
                    if (separates(value.letter(at))) {
                        endWord();
                    } else {
                        current.add(value.letter(at));
                    }
                }
            }
        }

        void endWord() {
            if (begun || !current.isEmpty()) {
                budget.spendWords(1);
                Text value = current.take();
                words.add(new Word(value, value.isEmpty() ? written : value));
            }
            begun = false;
        }
    }
}
