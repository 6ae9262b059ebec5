package sparkfit.input.tree;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.BooleanUtils;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Value;
import sparkfit.input.text.Resolver;
import sparkfit.spark.Key;
import sparkfit.spark.Size;
import sparkfit.spark.Spelling;

/** Reads single values as people type them, and says what is wrong with one that it cannot. */
public final class Scalars {

    private static final Pattern NUMBER =
            Pattern.compile("[+-]?([0-9]{1,30}(\\.[0-9]{0,30})?|\\.[0-9]{1,30})([eE][+-]?[0-9]{1,3})?");
    private static final Pattern TIME_PART = Pattern.compile(
            "\\G\\h*([0-9]{1,15}(?:\\.[0-9]{1,9})?)\\h*(ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?)(?![a-z])");

    private static final int MAX_SETTINGS = 10_000;

    private Scalars() {}

    public static boolean isNumber(String text) {
        return NUMBER.matcher(text).matches();
    }

    public static double number(Node node, double least, double most) {
        return inRange(node, node.asText(), least, most);
    }

    public static double percent(Node node) {
        return inRange(node, node.asText().replaceFirst("\\h{0,9}%$", ""), 0, 100);
    }

    public static long whole(Node node, long least, long most) {
        double number = number(node, (double) least, (double) most);
        if (number != Math.rint(number)) {
            throw node.problem("is " + node.asText() + "; it must be a whole number");
        }
        return (long) number;
    }

    /** Cores as {@code 16}, {@code 15.5} or Kubernetes' {@code 15890m}. */
    public static long milliCores(Node node, long mostCores) {
        String text = node.asText();
        boolean milli = text.endsWith("m") && isNumber(text.substring(0, text.length() - 1));
        double cores = milli
                ? Double.parseDouble(text.substring(0, text.length() - 1)) / 1000
                : inRange(node, text, -Double.MAX_VALUE, Double.MAX_VALUE);
        if (cores < 0.1 || cores > mostCores) {
            throw node.problem("is " + text + "; it must be above 0 and at most " + mostCores);
        }
        return Math.round(cores * 1000);
    }

    public static Size size(Node node) {
        String text = node.asText();
        Optional<Size> size = Size.parseTyped(text);
        if (size.isPresent()) {
            return size.get();
        }
        if (text.startsWith("-")) {
            throw node.problem("is " + text + "; a size cannot be negative");
        }
        if (!isNumber(text)) {
            throw node.problem("is " + text + "; expected a size such as 64g or 57344m");
        }
        if (Double.parseDouble(text) != 0) {
            throw node.problem("is " + text + ", with no unit; write " + text + "g or " + text + "m");
        }
        return new Size(0);
    }

    public static long mib(Node node, long leastMiB, long mostMiB) {
        long mib = size(node).mib();
        if (mib < leastMiB || mib > mostMiB) {
            throw node.problem("is " + node.asText() + "; it must be from " + Size.format(leastMiB) + " to "
                    + Size.format(mostMiB));
        }
        return mib;
    }

    /** A time such as {@code 90s}, {@code 1.5 h} or {@code 1h 30m}. */
    public static long milliseconds(Node node) {
        String text = node.asText().toLowerCase(Locale.ROOT);
        Matcher part = TIME_PART.matcher(text);
        double total = 0;
        int end = 0;
        while (part.find()) {
            total += Double.parseDouble(part.group(1)) * millisecondsPer(part.group(2));
            end = part.end();
        }
        if ((end == 0 || end < text.length()) && !text.equals("0")) {
            throw node.problem("is " + node.asText() + "; expected a time with a unit, such as 90s or 1.5h");
        }
        return Math.round(total);
    }

    public static boolean flag(Node node) {
        Boolean flag = BooleanUtils.toBooleanObject(node.asText());
        if (flag == null) {
            throw node.problem("is " + node.asText() + "; expected true or false");
        }
        return flag;
    }

    /** One of the words, in any letter case and with any separator. */
    public static String word(Node node, Collection<String> words) {
        String typed = node.asText().toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
        if (!words.contains(typed)) {
            throw node.problem("is " + node.asText() + "; " + Spelling.hint(typed, words));
        }
        return typed;
    }

    /** A path in a file starts from that file's folder. */
    public static Path path(Node name) {
        try {
            return Resolver.path(name.asText(), name.origin().file());
        } catch (InvalidPathException invalid) {
            throw name.problem("is no path: " + invalid.getReason());
        }
    }

    public static Map<String, String> labels(Node node) {
        Map<String, String> labels = new LinkedHashMap<>();
        node.asMapping().forEach((name, value) -> labels.put(name, value.is(Node.Kind.NOTHING) ? "" : value.asText()));
        return labels;
    }

    /** Spark's settings, untouched: what Spark would refuse is a finding, not a problem with the file. */
    public static Map<String, Value> settings(Node node) {
        checkSettings(node.fields().size(), node.origin());
        Map<String, Value> settings = new LinkedHashMap<>();
        node.asMapping().forEach((key, value) -> settings.put(key, new Value(settingText(key, value), value.origin())));
        return settings;
    }

    /** Refuses more settings than any job has, since the rules look at each. */
    public static void checkSettings(int count, Origin at) {
        if (count > MAX_SETTINGS) {
            throw new ProblemException(at, "the settings are over the limit of " + MAX_SETTINGS + " keys");
        }
    }

    private static String settingText(String key, Node value) {
        if (key.contains("=") || (value.is(Node.Kind.NOTHING) && key.contains(":"))) {
            throw value.problem("is read as one key; write key: value, with a space after the colon");
        }
        if (value.is(Node.Kind.SCALAR) || value.is(Node.Kind.NOTHING)) {
            return value.text();
        }
        if (Key.named(key) == null) {
            throw value.problem("must be a single value; Spark's keys are flat, as in spark.executor.memory: 8g");
        }
        return value.is(Node.Kind.LIST) ? "[...]" : "{...}";
    }

    private static double inRange(Node node, String text, double least, double most) {
        if (!isNumber(text)) {
            throw node.problem("is " + node.asText() + "; expected a number");
        }
        double number = Double.parseDouble(text);
        if (number < least || number > most) {
            throw node.problem("is " + node.asText() + "; it must be from " + (long) least + " to " + (long) most);
        }
        return number;
    }

    private static long millisecondsPer(String unit) {
        if (unit.equals("ms") || unit.startsWith("milli")) {
            return 1;
        }
        return switch (unit.charAt(0)) {
            case 's' -> 1_000;
            case 'm' -> 60_000;
            case 'h' -> 3_600_000;
            default -> 86_400_000;
        };
    }
}
