package sparkfit.spark;

import java.util.regex.Pattern;

/** Tells which settings must never be shown. Like Spark's redaction it looks at key and value, with more words. */
public final class Secrets {
    public static final String MASK = "*********(redacted)";

    private static final Pattern SECRET = Pattern.compile(
            "secret|passw|pwd|passphrase|token|credential|authorization|jaas|[._-]sas[._]|sig="
                    + "|(access|account|api|private|license|encryption)[._-]?key|[._-]key(=|$)|://[^/\\s:]+:[^/\\s]+@",
            Pattern.CASE_INSENSITIVE);

    private Secrets() {}

    public static boolean hides(String key, String value) {
        return (Key.named(key) == null && SECRET.matcher(key).find())
                || (value.length() > 3 && SECRET.matcher(value).find());
    }

    public static String shown(String key, String value) {
        return hides(key, value) ? MASK : value;
    }
}
