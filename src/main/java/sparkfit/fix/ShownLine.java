package sparkfit.fix;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sparkfit.spark.OtherKeys;
import sparkfit.spark.Secrets;

/** A changed line as a diff shows it: its punctuation and harmless words, with a mark for each run of other words. */
final class ShownLine {
    /** What lies between words is the punctuation of scripts, YAML and JSON. */
    private static final Pattern WORD = Pattern.compile("(?:\\$\\{\\w++}|[^\\s\"'{}\\[\\](),;&|\\\\\uFEFF])++");

    private static final Pattern PAIR = Pattern.compile("((?:spark:|spark-defaults:)?([\\w.-]++)(?::-|:?=|:))(.*)");
    private static final Pattern OPTION = Pattern.compile("--[a-z][a-z-]{0,40}|-[a-zA-Z]");
    private static final Pattern SPARK_KEY = Pattern.compile("spark(?:\\.[\\w-]++)++");
    private static final Pattern SIZING_NAME = Pattern.compile(
            "(?i)[\\w-]{0,40}(?:mem|memory|overhead|cores?|cpus?|executors|instances|partitions|workers)"
                    + "(?:_?(?:limit|request))?");
    private static final Pattern SYNTAX = Pattern.compile(
            "[-:=#$]|\\$[@*\\d]|\\$\\{?[A-Z_]{1,40}}?|export|local|readonly|declare|exec|sudo|nohup|time|then|do|done|fi|null");
    private static final String FOLDER = "(?:(?:s3a?|gs|hdfs|local|file)://)?(?:\\$\\{?\\w++}?)?[\\w./-]{0,200}";
    private static final Pattern COMMAND = Pattern.compile(FOLDER + "(?:spark[23]?-(?:submit|shell|sql)|pyspark)");
    private static final Pattern APPLICATION = Pattern.compile(FOLDER + "\\.(?:jar|py|R)");
    private static final Pattern LINE_START = Pattern.compile("[\\h\uFEFF-]*+(?:(?:export|local|readonly) )?");
    private static final Pattern END_OF_JSON_KEY = Pattern.compile("\"\\h*+:");

    private final String line;
    private final Set<String> reported;
    private final int firstWord;

    /** The name or option whose value the next word would be. */
    private String owner = "";

    private ShownLine(String line, Set<String> reported) {
        this.line = line;
        this.reported = reported;
        Matcher start = LINE_START.matcher(line);
        firstWord = start.lookingAt() ? start.end() : 0;
    }

    /** {@code reported} are the values that the report on the edit shows anyway. */
    static String of(String line, Set<String> reported) {
        return new ShownLine(line, reported).text();
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        Matcher words = WORD.matcher(line);
        int done = 0;
        boolean hiding = false;
        while (words.find()) {
            String shown = word(words.group(), words.start() == firstWord, isJsonKey(words));
            if (!hiding || !shown.equals(Secrets.MASK)) {
                text.append(line, done, words.start()).append(shown);
            }
            hiding = shown.endsWith(Secrets.MASK);
            done = words.end();
        }
        return text.append(line, done, line.length()).toString();
    }

    private boolean isJsonKey(Matcher word) {
        return line.startsWith("\"", word.start() - 1)
                && word.group().matches("[\\w.-]++")
                && END_OF_JSON_KEY
                        .matcher(line)
                        .region(word.end(), line.length())
                        .lookingAt();
    }

    private String word(String word, boolean first, boolean jsonKey) {
        if (jsonKey || OPTION.matcher(word).matches() || OtherKeys.isSizing(word) || (first && isName(word))) {
            owner = word;
            return word;
        }
        if (word.equals(":") || word.equals("=")) {
            return word;
        }
        String rest = word;
        // A word holds at most two names, as in --conf=key=value.
        for (int names = 0; names < 2 && !harmless(rest); names++) {
            Matcher pair = PAIR.matcher(rest);
            if (!pair.matches() || !((first && names == 0) || isName(pair.group(2)) || sizes(pair.group(2)))) {
                break;
            }
            owner = pair.group(2);
            rest = pair.group(3);
        }
        String shown = word.substring(0, word.length() - rest.length()) + (harmless(rest) ? rest : Secrets.MASK);
        owner = rest.isEmpty() ? owner : "";
        return shown;
    }

    private boolean harmless(String value) {
        return reported.contains(value)
                || (sizes(owner) && Secrets.isFigure(value))
                || Secrets.isKeyword(value)
                || Secrets.isJavaFlag(value)
                || SYNTAX.matcher(value).matches()
                || COMMAND.matcher(value).matches()
                || (owner.isEmpty() && APPLICATION.matcher(value).matches());
    }

    private static boolean isName(String word) {
        return OPTION.matcher(word).matches() || SPARK_KEY.matcher(word).matches();
    }

    private static boolean sizes(String name) {
        return SIZING_NAME.matcher(name).matches() || OtherKeys.isSizing(name);
    }
}
