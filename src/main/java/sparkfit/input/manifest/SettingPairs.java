package sparkfit.input.manifest;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import sparkfit.input.text.Text;
import sparkfit.spark.OtherKeys;

/** Reads Spark settings from one string: a spark-defaults.conf, or pairs parted by blanks, commas or {@code --conf}. */
final class SettingPairs {
    /** One setting. */
    record Pair(String key, Text value) {}

    private static final Pattern KEY =
            Pattern.compile("(?:^|(?<=[,\\s]))(?:--conf[ =])?(?:spark:)?(spark\\.[\\w.-]++)(?:\\h*+[=:]\\h*+|\\h++)");

    private SettingPairs() {}

    /** None, unless the whole text is made of settings. */
    static List<Pair> in(Text written) {
        Text text = written.trimmed();
        if (text.toString().startsWith("{")
                && text.toString().endsWith("}")
                && text.first().known()) {
            text = text.subSequence(1, text.length() - 1);
        }
        List<Pair> pairs = new ArrayList<>();
        for (Text each : text.split("\n")) {
            Text line = each.trimmed();
            if (!line.isEmpty() && line.charAt(0) != '#' && !readLine(line, pairs)) {
                return List.of();
            }
        }
        return pairs;
    }

    private static boolean readLine(Text line, List<Pair> pairs) {
        List<MatchResult> keys = KEY.matcher(line.toString()).results().toList();
        for (int index = 0; index < keys.size(); index++) {
            MatchResult key = keys.get(index);
            int end = index + 1 < keys.size() ? keys.get(index + 1).start() : line.length();
            Text value = line.subSequence(key.end(), end).trimmed();
            if (value.toString().endsWith(",")) {
                value = value.subSequence(0, value.length() - 1);
            }
            if (value.toString().matches("'[^']+'|\"[^\"]+\"")) {
                value = value.subSequence(1, value.length() - 1);
            }
            boolean runsOn = value.indexOf(' ') >= 0 || value.indexOf(',') >= 0 || value.indexOf(';') >= 0;
            if (value.toString().contains(" --") || (OtherKeys.isSizing(key.group(1)) && (runsOn || value.isEmpty()))) {
                return false;
            }
            pairs.add(new Pair(key.group(1), value));
        }
        return !keys.isEmpty() && keys.get(0).start() == 0;
    }
}
