package sparkfit.report;

import java.util.HashMap;
import java.util.Map;
import sparkfit.engine.Advice;
import sparkfit.engine.Change;

/** The corrected config as a properties file, with the reason above each changed key. */
public final class ConfReport {
    private ConfReport() {}

    public static String render(Advice advice) {
        StringBuilder text = new StringBuilder();
        comment(text, advice.job().name());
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
