package sparkfit.input.submit;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sparkfit.input.text.SourceChar;
import sparkfit.input.text.Text;
import sparkfit.input.text.Word;
import sparkfit.spark.PlacementKeys;

/** Recognises options that affect neither size nor placement. It does not matter whether a command gets them. */
public final class HarmlessOptions {
    /** Flags of spark-submit, gcloud and aws that give a size, or bring in more settings. */
    private static final Pattern SIZES_OR_SETTINGS =
            Pattern.compile("executor|memory|cores|properties|configuration|flags-file|input|worker|instance");

    private HarmlessOptions() {}

    /** Whether the words are whole options, and each is harmless. */
    public static boolean are(List<Text> words) {
        int at = 0;
        while (at < words.size()) {
            Text word = words.get(at++);
            String flag = SubmitOption.flagOf(word.toString());
            if (isUnknown(word) || SubmitOption.SWITCHES.contains(flag)) {
                continue;
            }
            if (!flag.startsWith("-")
                    || word.knownStart().length() < flag.length()
                    || SIZES_OR_SETTINGS.matcher(flag).find()) {
                return false;
            }
            Text value = Text.EMPTY;
            if (flag.length() < word.length()) {
                value = word.from(flag.length() + 1);
            } else if (at < words.size() && takes(flag, words.get(at))) {
                value = words.get(at++);
            } else if (SubmitOption.WITH_VALUE.contains(flag)) {
                return false;
            }
            if (SubmitOption.isConf(flag) && !harmlessPair(value)) {
                return false;
            }
        }
        return true;
    }

    /** A word for unknown options that are all harmless. It is named after their variable. */
    public static Word unknown(String name, SourceChar at) {
        return Word.bare(Text.standingFor(at, name, SourceChar.Kind.HARMLESS));
    }

    /** Whether the word came from {@link #unknown}. */
    public static boolean isUnknown(Text word) {
        return !word.isEmpty() && word.characters().allMatch(character -> character.kind() == SourceChar.Kind.HARMLESS);
    }

    private static boolean takes(String flag, Text next) {
        return SubmitOption.WITH_VALUE.contains(flag)
                || (next.known() && !next.toString().startsWith("-"));
    }

    private static boolean harmlessPair(Text pair) {
        String start = pair.knownStart();
        return start.contains("=")
                ? PlacementKeys.harmless(StringUtils.substringBefore(start, '='))
                : PlacementKeys.harmlessStart(start);
    }
}
