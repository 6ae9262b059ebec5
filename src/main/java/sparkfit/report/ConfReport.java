package sparkfit.report;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sparkfit.engine.Advice;
import sparkfit.engine.Change;
import sparkfit.spark.Key;

/** The corrected config as a properties file, with the reason above each changed key. */
public final class ConfReport {
    private static final String SIGNATURE = ", as advised by sparkfit";

    /** A comment that gives a rule's id and its reason, above a setting. */
    private static final Pattern REASON = Pattern.compile("\n# [a-z]++(?:-[a-z]++)++: [A-Z0-9].*\\.\nspark\\.\\S++ ");

    private ConfReport() {}

    /** Whether the text is such a report. One with no signature must give a reason and hold only sizing keys. */
    public static boolean wrote(String text) {
        return text.startsWith("# ")
                && (StringUtils.substringBefore(text, '\n').endsWith(SIGNATURE)
                        || (REASON.matcher(text).find() && text.lines().allMatch(ConfReport::isCommentOrSize)));
    }

    private static boolean isCommentOrSize(String line) {
        return line.isEmpty() || line.startsWith("# ") || Key.named(StringUtils.substringBefore(line, ' ')) != null;
    }

    public static String render(Advice advice) {
        StringBuilder text = new StringBuilder();
        comment(text, advice.job().name() + SIGNATURE);
        if (!advice.starts()) {
            comment(text, SubmitFlags.noConfig(advice));
        }
        Map<String, Change> changes = new HashMap<>();
        advice.changes().forEach(change -> changes.put(change.key(), change));
        advice.conf().forEach((key, value) -> {
            if (SubmitFlags.printable(key, value)) {
                Change change = changes.get(key);
                if (change != null) {
                    comment(text, change.rule() + ": " + change.reason());
                }
                text.append(key.replaceAll("[\\\\ =:#!]", "\\\\$0")).append(' ');
                text.append(value.trim().replace("\\", "\\\\").replaceFirst("^[=:]", "\\\\$0"))
                        .append('\n');
            }
        });
        SubmitFlags.byHand(advice).ifPresent(steps -> comment(text, steps));
        return text.toString();
    }

    private static void comment(StringBuilder text, String comment) {
        text.append("# ").append(Terminal.plain(comment)).append('\n');
    }
}
