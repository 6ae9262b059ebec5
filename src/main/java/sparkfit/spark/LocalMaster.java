package sparkfit.spark;

import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A master of {@code local} or {@code local[N]}, under which the driver runs the tasks. */
public final class LocalMaster {
    public static final String KEY = "spark.master";

    private LocalMaster() {}

    public static boolean is(String master) {
        return master.equals("local") || master.startsWith("local[");
    }

    /** The driver's threads; empty for {@code local[*]}, which takes the cores of a machine that is not known. */
    public static OptionalLong threads(String master) {
        Matcher threads = Pattern.compile("local(?:\\[([0-9]{1,9})\\b.*)?").matcher(master);
        if (!threads.matches()) {
            return OptionalLong.empty();
        }
        return OptionalLong.of(threads.group(1) == null ? 1 : Long.parseLong(threads.group(1)));
    }
}
