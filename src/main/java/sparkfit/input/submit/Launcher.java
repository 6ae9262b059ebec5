package sparkfit.input.submit;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import sparkfit.input.text.Word;
import sparkfit.spark.Key;

/** The commands that take spark-submit's options. */
public enum Launcher {
    SUBMIT("spark[234]?-submit"),
    PYSPARK("pyspark[234]?"),
    SPARK_R("sparkR"),
    SHELL("spark[234]?-shell"),
    SQL("spark[234]?-sql|start-thriftserver|start-connect-server");

    private static final Pattern APPLICATION = Pattern.compile("(?i)\\.(jar|py|r)$");

    private final Pattern name;

    Launcher(String name) {
        this.name = Pattern.compile("(?i)(" + name + ")(\\.sh|\\.cmd)?");
    }

    /** The launcher that a word names, by any path. */
    public static Optional<Launcher> named(Word word) {
        return Stream.of(values())
                .filter(each -> each.name.matcher(word.baseName()).matches())
                .findFirst();
    }

    /** Whether a word is a long option of spark-submit. */
    public static boolean isOption(Word word) {
        String flag = SubmitOption.flagOf(word.text());
        return flag.startsWith("--")
                && (SubmitOption.WITH_VALUE.contains(flag) || SubmitOption.SWITCHES.contains(flag));
    }

    /** Whether a word sets a sizing key, as an option or as a pair. */
    static boolean isSizing(Word word) {
        String text = word.text();
        return Key.named(SubmitOption.KEYS.getOrDefault(
                        SubmitOption.flagOf(text), StringUtils.substringBefore(text, '=')))
                != null;
    }

    public static boolean isApplication(Word word) {
        return APPLICATION.matcher(word.text()).find();
    }
}
