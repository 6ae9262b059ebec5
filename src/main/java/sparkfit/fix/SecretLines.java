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
            "[\\s,]+[\"']?(?:--(?:conf|executor-\\w+|num-executors|driver-\\w+|total-executor-cores)\\b|spark\\.(?:executor|driver|sql)\\.\\w)");

    /** Options that take a password without naming it. */
    private static final Pattern CREDENTIALS = Pattern.compile(
            "(?i)(?<!mkdir )-p|(-u|--user)(?=[\\s=]+\\S*:)|(--pass|--pw|--auth|bearer|basic|\\w*_(key|pass|pw))\\b|(pass|pw|auth|key)[\"']?\\s*[=:]");

    private static final Pattern ENDING = Pattern.compile("(\\s\\\\)?\\s*$");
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
            Matcher value = VALUE.matcher(line);
            inKey = (inKey || line.contains("-----BEGIN")) && !line.contains("-----END");
            boolean continues = secretIndent >= 0
                    && (awaited || indent > secretIndent)
                    && !NEXT_SETTING.matcher(" " + line).lookingAt();
            String masked = line.isBlank()
                    ? line
                    : secretIndent >= 0 && value.lookingAt()
                            ? hide(line, value.end(), true)
                            : continues || inKey ? hide(line, indent, true) : maskLine(line);
            if (!continues || !(indent > secretIndent)) {
                secretIndent = namesSecret(line) >= 0 ? indent : line.isBlank() ? secretIndent : -1;
            }
            awaited = !line.isBlank()
                    && namesSecret(line) >= 0
                    && (masked.equals(line) || line.stripTrailing().matches(".*\\S\\\\"))
                    && !line.stripTrailing().endsWith("_" + Secrets.MASK);
            shown.add(masked);
        }
        return shown;
    }

    private static String maskLine(String line) {
        int start = namesSecret(line);
        return start < 0 ? line : hide(line, start, false);
    }

    /** Hides from here to the next setting, or to the end of the line. */
    private static String hide(String line, int start, boolean whole) {
        Matcher ending = ENDING.matcher(line).region(start, line.length());
        Matcher next = NEXT_SETTING.matcher(line).region(start, line.length());
        int end = !whole && next.find() ? next.start() : ending.find() ? ending.start() : line.length();
        int from = start;
        while (from < end && "\"':= \t,".indexOf(line.charAt(from)) >= 0) {
            from++;
        }
        return line.substring(0, from) + (from < end ? Secrets.MASK : "") + maskLine(line.substring(end));
    }

    /** Where the value of the line's first secret starts, or -1. */
    private static int namesSecret(String line) {
        for (Matcher word = WORD.matcher(line); word.find(); ) {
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
