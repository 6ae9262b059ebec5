package sparkfit.fix;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sparkfit.spark.Secrets;

/** Masks secrets in the lines of a file of any format. It hides too much rather than too little. */
final class SecretLines {
    private static final Pattern WORD = Pattern.compile("[^\\s,\"'{}\\[\\]]+");

    /** An option or a sizing key: what was secret before it has ended. */
    private static final Pattern NEXT_SETTING = Pattern.compile(
            "(?<![\\s,])[\\s,]++[\"']?(?:--(?:conf|executor-\\w+|num-executors|driver-\\w+|total-executor-cores)\\b|spark\\.(?:executor|driver|sql)\\.\\w)");

    /** Options that take a password without naming it. */
    private static final Pattern CREDENTIALS = Pattern.compile(
            "(?i)(?<!mkdir )-p|(-u|--user)(?=[\\s=]+\\S*:)|(--pass|--pw|--auth|bearer|basic|\\w*_(key|pass|pw))\\b|(pass|pw|auth|key)[\"']?\\s*[=:]");

    private static final Pattern VALUE = Pattern.compile("\\s*(-\\s+)?\"?value\"?\\s*:");

    private SecretLines() {}

    /** After the name of a secret the rest of its line is hidden, and a value that follows on later lines too. */
    static List<String> masked(List<String> lines) {
        List<String> shown = new ArrayList<>();
        int secretIndent = -1;
        boolean awaited = false;
        boolean inKey = false;
        for (String line : lines) {
            int indent = line.length() - line.stripLeading().length();
            boolean named = secretFrom(line, 0) >= 0;
            Matcher value = VALUE.matcher(line);
            inKey = (inKey || line.contains("-----BEGIN")) && !line.contains("-----END");
            boolean continues = secretIndent >= 0
                    && (awaited || indent > secretIndent)
                    && !NEXT_SETTING.matcher(" " + line).lookingAt();
            String masked = line.isBlank()
                    ? line
                    : secretIndent >= 0 && value.lookingAt()
                            ? hideRest(line, value.end())
                            : continues || inKey ? hideRest(line, indent) : maskLine(line);
            if (!continues || !(indent > secretIndent)) {
                secretIndent = named ? indent : line.isBlank() ? secretIndent : -1;
            }
            awaited = !line.isBlank()
                    && named
                    && (masked.equals(line) || line.stripTrailing().matches(".*\\S\\\\"))
                    && !line.stripTrailing().endsWith("_" + Secrets.MASK);
            shown.add(masked);
        }
        return shown;
    }

    /** Hides from each secret's name to the next setting. */
    private static String maskLine(String line) {
        StringBuilder shown = new StringBuilder();
        int done = 0;
        for (int start = secretFrom(line, 0); start >= 0; start = secretFrom(line, done)) {
            Matcher next = NEXT_SETTING.matcher(line).region(start, line.length());
            if (!next.find()) {
                return shown + hideRest(line, start).substring(done);
            }
            shown.append(line, done, start).append(hidden(line.substring(start, next.start())));
            done = next.start();
        }
        return shown + line.substring(done);
    }

    /** Hides from here on, but for the line's end and any backslash before it. */
    private static String hideRest(String line, int start) {
        String content = line.stripTrailing();
        boolean continued = content.endsWith(" \\") || content.endsWith("\t\\");
        int end = Math.max(start, content.length() - (continued ? 2 : 0));
        return line.substring(0, start) + hidden(line.substring(start, end)) + line.substring(end);
    }

    private static String hidden(String text) {
        String value = StringUtils.stripStart(text, "\"':= \t,");
        return text.substring(0, text.length() - value.length()) + (value.isEmpty() ? "" : Secrets.MASK);
    }

    /** Where the value of the next secret starts, or -1. */
    private static int secretFrom(String line, int from) {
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
