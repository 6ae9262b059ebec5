package sparkfit.fix;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sparkfit.spark.Secrets;

/** Finds where a secret starts and ends within one line of any format. */
final class SecretWords {
    private static final Pattern WORD = Pattern.compile("[^\\s,\"'{}\\[\\]]+");

    /** A command, an option or a sizing key: what was secret before it has ended. */
    private static final Pattern NEXT_SETTING = Pattern.compile(
            "(?<![\\s,])[\\s,]++[\"']?(?:--(?:conf|executor-\\w+|num-executors|driver-\\w+|total-executor-cores)\\b"
                    + "|spark\\.(?:executor|driver|sql|dynamicAllocation|yarn|kubernetes|memory|shuffle|default|task|cores)\\.\\w|[\\w$/{}.-]{0,200}?spark-submit\\s)");

    /** Options that take a password without naming it. */
    private static final Pattern CREDENTIALS = Pattern.compile(
            "(?i)(?<!mkdir )-p|(-u|--user)(?=[\\s=]+\\S*:)|(--pass|--pw|--auth|bearer|basic|\\w*_(key|pass|pw))\\b|(pass|pw|auth|key)[\"']?\\s*[=:]");

    private SecretWords() {}

    static boolean namedIn(String line) {
        return secretFrom(line, 0) >= 0;
    }

    static boolean startsSetting(String line) {
        return NEXT_SETTING.matcher(" " + line).lookingAt();
    }

    /** Where the gap before the next setting starts, or -1. */
    static int nextSetting(String line, int from) {
        Matcher next = NEXT_SETTING.matcher(line).region(from, line.length());
        return next.find() ? next.start() : -1;
    }

    /** Where the value of the next secret starts, or -1. */
    static int secretFrom(String line, int from) {
        for (Matcher word = WORD.matcher(line).region(from, line.length()); word.find(); ) {
            String text = word.group();
            if (Secrets.hides(text, text)
                    || CREDENTIALS
                            .matcher(line)
                            .region(word.start(), line.length())
                            .useTransparentBounds(true)
                            .lookingAt()) {
                int split = StringUtils.indexOfAny(text, "=:");
                return split >= 0
                        ? word.start() + split
                        : text.matches("-p.+")
                                ? word.start() + 2
                                : text.matches("(?i)-*[a-z._-]+|.*\\..*\\..*|[A-Z_]+") ? word.end() : word.start();
            }
        }
        return -1;
    }
}
