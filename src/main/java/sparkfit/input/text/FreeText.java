package sparkfit.input.text;

import org.apache.commons.lang3.StringUtils;
import sparkfit.spark.Secrets;

/** Text that a person chose, such as a job's name, and that reports repeat. */
public final class FreeText {
    private FreeText() {}

    /** Whether it holds a secret, as an assignment or a signed address does. A word such as "token" alone is none. */
    public static boolean secret(String text) {
        return StringUtils.containsAny(text, "=:") && Secrets.hides("", text);
    }

    public static String shown(String text) {
        return secret(text) ? Secrets.MASK : text;
    }

    /** The name, unless it is blank or secret. */
    public static String nameOr(String typed, String fallback) {
        return typed.isBlank() || secret(typed) ? fallback : typed.strip();
    }
}
