package sparkfit.fix;

import java.util.AbstractList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

    /**
     * The wanted lines as they may be shown; any other line is hidden whole. After the name of a secret the rest of
     * its line is hidden, and a value that follows on later lines too.
     */
    static List<String> masked(List<String> lines, BitSet wanted) {
        BitSet searched = withLinesThatBearOn(wanted, lines);
        Map<Integer, String> shown = new HashMap<>();
        int secretIndent = -1;
        boolean awaited = false;
        LongSecret longSecret = new LongSecret(line -> secretFrom(line, 0) >= 0, SecretLines::startsSetting);
        for (int index = 0; index < searched.length(); index++) {
            String line = lines.get(index);
            boolean inside = longSecret.covers(line);
            if (!searched.get(index)) {
                continue;
            }
            int indent = line.length() - line.stripLeading().length();
            boolean named = secretFrom(line, 0) >= 0;
            Matcher value = VALUE.matcher(line);
            boolean continues = secretIndent >= 0 && (awaited || indent > secretIndent) && !startsSetting(line);
            String masked = line.isBlank()
                    ? line
                    : !inside && secretIndent >= 0 && value.lookingAt()
                            ? hideRest(line, value.end())
                            : continues || inside ? hideRest(line, indent) : named ? maskLine(line) : line;
            if (!continues || !(indent > secretIndent)) {
                secretIndent = named ? indent : line.isBlank() ? secretIndent : -1;
            }
            awaited = !line.isBlank()
                    && named
                    && (masked.equals(line) || line.stripTrailing().matches(".*\\S\\\\"))
                    && !line.stripTrailing().endsWith("_" + Secrets.MASK);
            if (wanted.get(index)) {
                shown.put(index, masked);
            }
        }
        return new AbstractList<>() {
            @Override
            public String get(int index) {
                return shown.getOrDefault(index, Secrets.MASK);
            }

            @Override
            public int size() {
                return lines.size();
            }
        };
    }

    /** The search for secrets is slow, so for each wanted line it starts at the last line that ends any secret above. */
    private static BitSet withLinesThatBearOn(BitSet wanted, List<String> lines) {
        BitSet searched = (BitSet) wanted.clone();
        wanted.stream().forEach(index -> {
            for (int above = index - 1; above >= 0 && !searched.get(above); above--) {
                searched.set(above);
                if (endsAnySecret(lines.get(above))) {
                    break;
                }
            }
        });
        return searched;
    }

    private static boolean startsSetting(String line) {
        return NEXT_SETTING.matcher(" " + line).lookingAt();
    }

    private static boolean endsAnySecret(String line) {
        return !line.isBlank() && !Character.isWhitespace(line.charAt(0)) && secretFrom(line, 0) < 0;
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
