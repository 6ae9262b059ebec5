package sparkfit.input.submit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sparkfit.input.job.JobDraft;
import sparkfit.input.text.Word;
import sparkfit.spark.Key;
import sparkfit.spark.Spelling;

/** Tells spark-submit's options from the application and its arguments, as Spark's own parser does. */
final class SubmitParser {
    private static final Pattern NAMES_OPTIONS = Pattern.compile("(?i)[@*]|opt|conf|arg|flag|param|prop|\\{%");
    private static final Pattern NAMES_APPLICATION = Pattern.compile("(?i)jar(?!s)|app|script|main|job|py");

    private final List<Word> words;
    private final Launcher launcher;
    private final JobDraft job;
    private final List<SubmitOption> options = new ArrayList<>();
    private Optional<Word> application = Optional.empty();
    private boolean loadsDefaults;
    private boolean inquiry;
    private int at;

    /** Parses the words from {@code start} on, and tells the job of mistakes and unknown options. */
    SubmitParser(List<Word> words, int start, Launcher launcher, JobDraft job) {
        this.words = words;
        this.launcher = launcher;
        this.job = job;
        for (at = start; at < words.size() && application.isEmpty(); at++) {
            next(words.get(at));
        }
        words.stream()
                .skip(at)
                .map(word -> SubmitOption.flagOf(word.text()))
                .filter(flag -> Key.named(SubmitOption.KEYS.getOrDefault(flag, "")) != null)
                .forEach(flag ->
                        job.assume(flag + " is meant for the application, since Spark reads no option after its file"));
    }

    List<SubmitOption> options() {
        return options;
    }

    Optional<Word> application() {
        return application;
    }

    boolean loadsDefaults() {
        return loadsDefaults;
    }

    boolean inquiry() {
        return inquiry;
    }

    private void next(Word word) {
        String flag = SubmitOption.flagOf(word.text());
        boolean joined = flag.length() < word.text().length();
        if (SubmitOption.INQUIRIES.contains(flag)) {
            inquiry = true;
        } else if (SubmitOption.WITH_VALUE.contains(flag)) {
            if (joined) {
                options.add(new SubmitOption(flag, word.value().from(flag.length() + 1), at, at));
            } else if (at + 1 < words.size()) {
                options.add(new SubmitOption(flag, words.get(at + 1).value(), at, ++at));
            } else {
                job.flaw(flag, flag + " has no value", word.origin());
            }
        } else if (!word.value().subSequence(0, flag.length()).known() && standsForOptions(word)) {
            job.conf().hide(word.text(), word.origin());
        } else if (flag.matches("[-\u2010-\u2015\u2212].*")) {
            loadsDefaults |= flag.equals("--load-spark-defaults");
            if (!SubmitOption.SWITCHES.contains(flag)) {
                unknownOption(word, flag, joined);
            }
        } else if (launcher == Launcher.SUBMIT) {
            application = Optional.of(word);
        }
    }

    /** Shells and spark-sql have options of their own, so there only a near miss is a mistake. */
    private void unknownOption(Word word, String flag, boolean joined) {
        String name = StringUtils.substringBefore(flag, '=');
        Optional<String> meant =
                name.length() > 3 ? Spelling.nearest(name, SubmitOption.WITH_VALUE, 2) : Optional.empty();
        if (launcher == Launcher.SUBMIT || meant.isPresent()) {
            job.flaw(
                    meant.orElse("--"),
                    // What follows a short option may be a password.
                    "spark-submit has no option "
                            + (meant.isPresent() || name.matches("--[a-z-]+") ? name : StringUtils.left(name, 2))
                            + meant.map(near -> " (" + near + " was probably meant)")
                                    .orElse(""),
                    word.origin());
        }
        if (!joined
                && at + 1 < words.size()
                && !words.get(at + 1).text().startsWith("-")
                && !Launcher.isApplication(words.get(at + 1))) {
            at++;
        }
    }

    /** An unknown word may be the application or more options. Its name and what follows it tell which. */
    private boolean standsForOptions(Word word) {
        if (launcher != Launcher.SUBMIT || word.text().startsWith("-")) {
            return true;
        }
        if (Launcher.isApplication(word) || word.value().indexOf('/') >= 0) {
            return false;
        }
        if (NAMES_OPTIONS.matcher(word.text()).find()) {
            return true;
        }
        return at + 1 < words.size()
                && !NAMES_APPLICATION.matcher(word.text()).find()
                && (Launcher.isOption(words.get(at + 1)) || Launcher.isApplication(words.get(at + 1)));
    }
}
