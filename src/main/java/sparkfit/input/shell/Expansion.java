package sparkfit.input.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import sparkfit.facts.ProblemException;
import sparkfit.input.text.Letter;
import sparkfit.input.text.Text;
import sparkfit.input.text.Word;

/** Expands words as the shell would: quotes, variables and splitting. What only a run could tell stays as its unknown name. */
final class Expansion {
    /** The letters that a script may expand to, which stops a small one from growing without bound. */
    static final int MAX_LETTERS = 4_000_000;

    private static final Pattern SIZING = Pattern.compile("executor|driver|spark\\.|--conf|-c |--properties-file");

    private final Parameters parameters;
    private long letters;

    /** {@code substitution} is told of each command inside {@code $(...)}. */
    Expansion(Variables variables, Consumer<Text> substitution) {
        parameters = new Parameters(variables, this, substitution);
    }

    /** Whether the text is options that have no bearing on sizing. */
    static boolean harmlessOptions(String text) {
        return text.strip().startsWith("--") && !SIZING.matcher(text).find();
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

    /** Counts work against the limit. */
    void spend(Text text) {
        letters += text.length();
        if (letters > MAX_LETTERS && !text.isEmpty()) {
            throw new ProblemException(
                    text.letter(0).origin(), "the script expands to over " + MAX_LETTERS + " characters");
        }
    }

    private Text whole(Text written, boolean quoted) {
        Run run = new Run(written, false);
        run.scan(written, quoted);
        return Text.of(run.current);
    }

    /** The expansion of one word. */
    private final class Run {
        private final Text written;
        private final boolean splits;
        private final List<Word> words = new ArrayList<>();
        private final List<Letter> current = new ArrayList<>();
        private boolean begun;

        /** Whether the words are the elements of an array, and so are written elsewhere. */
        private boolean borrowed;

        Run(Text written, boolean splits) {
            this.written = written;
            this.splits = splits;
            spend(written);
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
                    text.subSequence(scanner.continuation(at) > 0 ? end : kept ? at : at + 1, end)
                            .addTo(current);
                } else if (!quoted && (next == '\'' || dollarQuote)) {
                    begun = true;
                    text.subSequence(at + (dollarQuote ? 2 : 1), end - 1).addTo(current);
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
            result.words().forEach(word -> spend(word.value()));
            if (!splits || (quoted && !result.list())) {
                result.joined().addTo(current);
            } else if (quoted) {
                begun = false;
                endWord();
                words.addAll(result.words());
                borrowed = true;
            } else {
                Text value = result.joined();
                for (int at = 0; at < value.length(); at++) {
                    if (Character.isWhitespace(value.charAt(at))
                            && value.letter(at).known()) {
                        endWord();
                    } else {
                        current.add(value.letter(at));
                    }
                }
            }
        }

        void endWord() {
            if (begun || !current.isEmpty()) {
                Text value = Text.of(current);
                words.add(new Word(value, value.isEmpty() ? written : value));
            }
            current.clear();
            begun = false;
        }
    }
}
