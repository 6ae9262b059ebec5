package sparkfit.input.submit;

import java.util.List;
import java.util.regex.Pattern;
import sparkfit.input.text.Word;

/**
 * Decides whether an unknown word of spark-submit is the application or more options, by its name and what
 * follows.
 */
final class UnknownWord {
    private static final Pattern ENDS_AS_APPLICATION =
            Pattern.compile("(?i)(jar|app|application|script|main|job|py|program)(_?(file|path|name))?\\W*$");
    private static final Pattern NAMES_OPTIONS = Pattern.compile(
            "(?i)[@*]|\\{%|opt|conf|arg(?!et)|flag|param|prop|setting|extra|resources|files|jars|packages|archives");
    private static final Pattern NAMES_FILE = Pattern.compile("(?i)jar|app|script|main|job|py|file|path");

    /** The search for the application gives up after this many variables. */
    private static final int MAX_VARIABLES = 10;

    private UnknownWord() {}

    /** Whether the word stands for options, given the words after it. */
    static boolean standsForOptions(Word word, List<Word> rest) {
        if (word.text().startsWith("-")) {
            return true;
        }
        if (isPath(word)) {
            return false;
        }
        boolean optionFollows = !rest.isEmpty() && Launcher.isOption(rest.get(0));
        if (ENDS_AS_APPLICATION.matcher(word.text()).find()) {
            return optionFollows && leadsToApplication(rest);
        }
        if (NAMES_OPTIONS.matcher(word.text()).find() || optionFollows || leadsToApplication(rest)) {
            return true;
        }
        // Of two variables in a row either may be the application, unless the first is named or quoted as one file.
        return !rest.isEmpty()
                && !rest.get(0).value().known()
                && !rest.get(0).text().startsWith("-")
                && !NAMES_OPTIONS.matcher(rest.get(0).text()).find()
                && !NAMES_FILE.matcher(word.text()).find()
                && word.written().charAt(0) != '"';
    }

    /** Whether only options of spark-submit and variables stand before a word that is plainly the application. */
    private static boolean leadsToApplication(List<Word> words) {
        int at = 0;
        int variables = 0;
        while (at < words.size() && variables < MAX_VARIABLES) {
            Word word = words.get(at++);
            if (SubmitOption.WITH_VALUE.contains(word.text())) {
                at++;
            } else if (!Launcher.isOption(word)) {
                boolean named = !word.value().known()
                        && ENDS_AS_APPLICATION.matcher(word.text()).find();
                if (word.text().startsWith("-") || word.value().known() || isPath(word) || named) {
                    return !word.text().startsWith("-") && (named || Launcher.isApplication(word));
                }
                variables++;
            }
        }
        return false;
    }

    private static boolean isPath(Word word) {
        return Launcher.isApplication(word) || word.value().indexOf('/') >= 0;
    }
}
