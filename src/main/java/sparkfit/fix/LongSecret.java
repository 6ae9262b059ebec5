package sparkfit.fix;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Follows a secret over lines that no indent ties to its name: in quotes, after a backslash, in a here-document or as
 * a PEM block. It is shown every line of a file in turn.
 */
final class LongSecret {
    private static final Pattern HERE_DOCUMENT = Pattern.compile("(?<!<)<<-?\\h*+[\"'\\\\]?(\\w+)");
    private static final char NO_QUOTE = 0;

    private final Predicate<String> namesSecret;
    private final Predicate<String> startsSetting;
    private String previous = "";
    private String lastLine = "";
    private char quote = NO_QUOTE;
    private boolean continued;
    private boolean inPem;

    /** A line that starts a setting ends a quote, which was then only an apostrophe. */
    LongSecret(Predicate<String> namesSecret, Predicate<String> startsSetting) {
        this.namesSecret = namesSecret;
        this.startsSetting = startsSetting;
    }

    boolean covers(String line) {
        inPem = (inPem || line.contains("-----BEGIN")) && !line.contains("-----END");
        if (!lastLine.isEmpty()) {
            lastLine = line.strip().equals(lastLine) ? "" : lastLine;
            return !lastLine.isEmpty();
        }
        boolean covered = runsOn() && !startsSetting.test(line);
        follow(line.stripTrailing(), covered ? quote : NO_QUOTE);
        // The search for a name is slow, so only a line that runs on gets one.
        if (runsOn() && !covered && !namesSecret.test(line) && !namesSecret.test(previous)) {
            lastLine = "";
            quote = NO_QUOTE;
            continued = false;
        }
        previous = line;
        return covered || inPem;
    }

    private boolean runsOn() {
        return quote != NO_QUOTE || continued || !lastLine.isEmpty();
    }

    private void follow(String line, char open) {
        quote = open;
        continued = false;
        for (int at = 0; at < line.length(); at++) {
            char letter = line.charAt(at);
            boolean startsWord = at == 0 || Character.isWhitespace(line.charAt(at - 1));
            if (letter == '\\' && quote != '\'') {
                continued = ++at == line.length() && !startsWord;
            } else if (quote != NO_QUOTE) {
                quote = letter == quote ? NO_QUOTE : quote;
            } else if (letter == '#' && startsWord) {
                break;
            } else if (letter == '"' || letter == '\'') {
                quote = letter;
            }
        }
        Matcher marker = HERE_DOCUMENT.matcher(line);
        lastLine = line.contains("<<") && marker.find() ? marker.group(1) : "";
    }
}
