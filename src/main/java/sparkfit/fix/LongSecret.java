package sparkfit.fix;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;
import sparkfit.input.job.FileName;

/**
 * Follows a secret over lines that no indent ties to its name: after a backslash and, outside a properties file, in
 * quotes, in brackets or in a here-document. It is shown every line of a file in turn.
 */
final class LongSecret {
    private static final Pattern HERE_DOCUMENT = Pattern.compile("(?<!<)<<-?\\h*+[\"'\\\\]?(\\w[\\w.-]*+)");

    private final FileName.Kind format;
    private String previous = "";
    private String endMarker = "";
    private String quote = "";
    private int brackets;
    private boolean continued;

    LongSecret(FileName.Kind format) {
        this.format = format;
    }

    /** Whether the line starts inside a secret. */
    boolean covers(String line) {
        boolean covered = runsOn() && !endsAt(line);
        if (!covered) {
            end();
        }
        if (endMarker.isEmpty()) {
            follow(line.stripTrailing());
        }
        boolean sameSecret = covered && (!endMarker.isEmpty() || SecretWords.nextSetting(line, 0) < 0);
        // The search for a name is slow, so only a line that runs on gets one.
        if (runsOn() && !sameSecret && !SecretWords.namedIn(line) && !awaitsSecret(previous)) {
            end();
        }
        previous = line;
        return covered;
    }

    /** A stray quote may have begun it, or a login such as {@code ssh -p} whose here-document holds the job. */
    private boolean endsAt(String line) {
        return endMarker.isEmpty()
                ? SecretWords.startsSetting(line)
                : line.strip().equals(endMarker) || line.contains("spark-submit");
    }

    private boolean runsOn() {
        return continued || brackets > 0 || !quote.isEmpty() || !endMarker.isEmpty();
    }

    private void end() {
        endMarker = "";
        quote = "";
        brackets = 0;
        continued = false;
    }

    private static boolean awaitsSecret(String line) {
        String text = line.strip();
        return (text.startsWith("#") || Strings.CS.endsWithAny(text, "\\", "=", ":")) && SecretWords.namedIn(line);
    }

    private void follow(String line) {
        boolean properties = format == FileName.Kind.PROPERTIES;
        // After a blank, the shell's backslash ends the word.
        continued = line.endsWith("\\") && (properties || !Strings.CS.endsWithAny(line, " \\", "\t\\"));
        if (properties) {
            return;
        }
        int at = 0;
        while (at < line.length() && !startsComment(line, at)) {
            take(line.charAt(at), at == 0 ? ' ' : line.charAt(at - 1));
            at += line.charAt(at) == '\\' && !quote.equals("'") ? 2 : 1;
        }
        if (line.contains(format == FileName.Kind.DATA ? " <<" : "<<") && !line.contains("((")) {
            Matcher marker = HERE_DOCUMENT.matcher(line).region(0, Math.min(at, line.length()));
            endMarker = marker.find() ? marker.group(1) : "";
            brackets = endMarker.isEmpty() ? brackets : 0;
        }
    }

    private boolean startsComment(String line, int at) {
        return line.charAt(at) == '#' && quote.isEmpty() && (at == 0 || Character.isWhitespace(line.charAt(at - 1)));
    }

    /** In YAML, a single quote within a word is an apostrophe. */
    private void take(char letter, char before) {
        if (!quote.isEmpty()) {
            quote = letter == quote.charAt(quote.length() - 1) ? "" : quote;
        } else if (letter == '"'
                || (letter == '\'' && !(format == FileName.Kind.DATA && Character.isLetterOrDigit(before)))) {
            quote = (before == '$' ? "$" : "") + letter;
        } else if (letter == '(' && (before == '=' || before == '$' || brackets > 0)) {
            brackets++;
        } else if (letter == ')' && brackets > 0) {
            brackets--;
        }
    }
}
