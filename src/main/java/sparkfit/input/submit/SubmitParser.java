package sparkfit.input.submit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import sparkfit.input.job.JobDraft;
import sparkfit.input.text.Reliance;
import sparkfit.input.text.Text;
import sparkfit.input.text.Word;
import sparkfit.spark.Key;
import sparkfit.spark.Spelling;

/** Separates spark-submit's options from the application and its arguments, as Spark's own parser does. */
final class SubmitParser {
    private final List<Word> words;
    private final Launcher launcher;
    private final JobDraft job;
    private final int lastApplication;
    private final List<SubmitOption> options = new ArrayList<>();
    private Optional<Word> application = Optional.empty();
    private final Set<String> switches = new HashSet<>();
    private Optional<Word> unread = Optional.empty();
    private int at;

    /** Parses the words from {@code start} on, and tells the job of mistakes and unknown options. */
    SubmitParser(List<Word> words, int start, Launcher launcher, JobDraft job) {
        this.words = words;
        this.launcher = launcher;
        this.job = job;
        lastApplication = IntStream.range(start, words.size())
                .filter(index -> Launcher.isApplication(words.get(index)))
                .max()
                .orElse(-1);
        for (at = start; at < words.size() && application.isEmpty(); at++) {
            next(words.get(at));
        }
    }

    /** The words after the application that would set a sizing key if they stood before it. */
    List<SubmitOption> sizingAfterApplication() {
        List<SubmitOption> found = new ArrayList<>();
        for (int index = at; index < words.size(); index++) {
            Word word = words.get(index);
            String flag = SubmitOption.flagOf(word.text());
            Text next = index + 1 < words.size() ? words.get(index + 1).value() : Text.EMPTY;
            Text value = flag.equals(word.text()) ? next : word.value().from(flag.length() + 1);
            SubmitOption option = new SubmitOption(flag, value, index, index);
            if (Key.named(option.key()) != null) {
                found.add(option);
            }
        }
        return found;
    }

    List<SubmitOption> options() {
        return options;
    }

    Optional<Word> application() {
        return application;
    }

    /** Whether the command has this option, which takes no value. */
    boolean has(String flag) {
        return switches.contains(flag);
    }

    private void next(Word word) {
        String flag = SubmitOption.flagOf(word.text());
        boolean joined = flag.length() < word.text().length();
        if (HarmlessOptions.isUnknown(word.value())) {
            return;
        }
        if (word.value().subSequence(0, flag.length()).overridable() && flag.startsWith("-")) {
            job.conf().reliedOn(new Reliance("a caller may give options of its own in place of " + flag));
        }
        if (SubmitOption.INQUIRIES.contains(flag) || SubmitOption.SWITCHES.contains(flag)) {
            switches.add(flag);
        } else if (SubmitOption.WITH_VALUE.contains(flag)) {
            if (joined) {
                options.add(new SubmitOption(flag, word.value().from(flag.length() + 1), at, at));
            } else if (at + 1 < words.size()) {
                options.add(new SubmitOption(flag, words.get(at + 1).value(), at, ++at));
            } else {
                job.mistake(flag, flag + " has no value", word.origin());
            }
        } else if (!word.value().subSequence(0, flag.length()).known() && mayBeOptions(word)) {
            job.conf().unreadOptions(flag, word.origin());
            unread = Optional.of(word);
        } else if (flag.matches("[-\u2010-\u2015\u2212].*")) {

            if (launcher == Launcher.SUBMIT && unread.isPresent() && at > lastApplication) {
                // The variable held the application too, so this option is the application's.
                application = unread;
            } else {
                unknownOption(word, flag, joined);
            }
        } else if (launcher == Launcher.SUBMIT) {
            application = Optional.of(word);
        }
    }

    /** Shells and spark-sql have options of their own, so for them only a likely misspelling is a mistake. */
    private void unknownOption(Word word, String flag, boolean joined) {
        String name = StringUtils.substringBefore(flag, '=');
        Optional<String> meant =
                name.length() > 3 ? Spelling.nearest(name, SubmitOption.WITH_VALUE, 2) : Optional.empty();
        if (launcher == Launcher.SUBMIT || meant.isPresent()) {
            // What follows a short option may be a password.
            String shown = meant.isPresent() || name.matches("--[a-z-]+") ? name : StringUtils.left(name, 2);
            String hint =
                    meant.map(near -> " (" + near + " was probably meant)").orElse("");
            job.mistake(meant.orElse("--"), "spark-submit has no option " + shown + hint, word.origin());
        }
        if (!joined
                && at + 1 < words.size()
                && !words.get(at + 1).text().startsWith("-")
                && !Launcher.isApplication(words.get(at + 1))) {
            at++;
        }
    }

    private boolean mayBeOptions(Word word) {
        return launcher != Launcher.SUBMIT || UnknownWord.standsForOptions(word, words.subList(at + 1, words.size()));
    }
}
