package sparkfit.spark;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;

/** Tells which settings must never be shown. Like Spark's redaction it looks at key and value, with more words. */
public final class Secrets {
    public static final String MASK = "*********(redacted)";

    private static final List<String> WORDS = List.of(
            "secret", "passw", "pwd", "passphrase", "token", "credential", "creds", "authorization", "jaas", "sig=");

    private static final Pattern KEY_OR_LOGIN = Pattern.compile(
            "[._-]sas[._]|(access|account|api|private|license|encryption)[._-]?key|[._-]key(=|$)|://[^/\\s:]+:[^/\\s]+@"
                    + "|https?://[^/\\s]+@|((?<!by)pass(code)?|pw|auth)=(?!(true|false|none|simple|kerberos|nosasl|ldap)(\\s|$))");

    private Secrets() {}

    public static boolean hides(String key, String value) {
        return (Key.named(key) == null && suspicious(key + "=")) || (value.length() > 3 && suspicious(value));
    }

    public static String shown(String key, String value) {
        return hides(key, value) ? MASK : value;
    }

    /** Every value of every job comes through here, so the pattern runs only where it could match. */
    private static boolean suspicious(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        for (String word : WORDS) {
            if (lower.contains(word)) {
                return true;
            }
        }
        return Strings.CS.containsAny(lower, "key", "sas", "@", "pass", "pw", "auth")
                && KEY_OR_LOGIN.matcher(lower).find();
    }
}
