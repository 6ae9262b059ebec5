package sparkfit.fix;

import java.util.AbstractList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import sparkfit.input.job.FileName;
import sparkfit.spark.Secrets;

/** Masks secrets in the lines of a file of any format. It hides too much rather than too little. */
final class SecretLines {
    private static final Pattern VALUE = Pattern.compile("\\s*(-\\s+)?\"?value\"?\\s*:");

    private SecretLines() {}

    /**
     * The wanted lines as they may be shown; any other line is hidden whole. After the name of a secret the rest of
     * its line is hidden, and a value that follows on later lines too.
     */
    static List<String> masked(List<String> lines, BitSet wanted, FileName.Kind format) {
        BitSet searched = withLinesThatBearOn(wanted, lines);
        Map<Integer, String> shown = new HashMap<>();
        int secretIndent = -1;
        boolean awaited = false;
        LongSecret longSecret = new LongSecret(format);
        boolean inKey = false;
        for (int index = 0; index < searched.length(); index++) {
            String line = lines.get(index);
            inKey = (inKey || line.contains("-----BEGIN")) && !line.contains("-----END");
            boolean inside = longSecret.covers(line) || inKey;
            if (!searched.get(index)) {
                continue;
            }
            int indent = line.length() - line.stripLeading().length();
            int secret = SecretWords.secretFrom(line, 0);
            boolean named = secret >= 0;
            Matcher value = VALUE.matcher(line);
            boolean continues =
                    secretIndent >= 0 && (awaited || indent > secretIndent) && !SecretWords.startsSetting(line);
            String masked;
            if (line.isBlank()) {
                masked = line;
            } else if (inside) {
                masked = maskLine(line, indent);
            } else if (secretIndent >= 0 && value.lookingAt()) {
                masked = hideRest(line, value.end());
            } else {
                masked = continues ? hideRest(line, indent) : maskLine(line, secret);
            }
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

    private static boolean endsAnySecret(String line) {
        return !line.isBlank() && !Character.isWhitespace(line.charAt(0)) && !SecretWords.namedIn(line);
    }

    /** Hides from {@code first}, and from each later secret's name, to the next setting. */
    private static String maskLine(String line, int first) {
        StringBuilder shown = new StringBuilder();
        int done = 0;
        for (int start = first; start >= 0; start = SecretWords.secretFrom(line, done)) {
            int end = SecretWords.nextSetting(line, start);
            if (end < 0) {
                return shown + hideRest(line, start).substring(done);
            }
            shown.append(line, done, start).append(hidden(line.substring(start, end)));
            done = end;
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
}
