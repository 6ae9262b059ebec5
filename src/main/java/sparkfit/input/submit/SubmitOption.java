package sparkfit.input.submit;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import sparkfit.input.text.Text;
import sparkfit.spark.Key;
import sparkfit.spark.Master;

/** One option of spark-submit, and the words from {@code first} to {@code last} that it takes up. */
public record SubmitOption(String flag, Text value, int first, int last) {
    /** The options that are another name for a key. */
    static final Map<String, String> KEYS = Map.of(
            "--executor-memory", Key.HEAP.id(),
            "--executor-cores", Key.CORES.id(),
            "--num-executors", Key.INSTANCES.id(),
            "--total-executor-cores", Key.CORES_MAX.id(),
            "--driver-memory", Key.DRIVER_HEAP.id(),
            "--driver-cores", Key.DRIVER_CORES.id(),
            "--driver-java-options", "spark.driver.extraJavaOptions",
            "--queue", "spark.yarn.queue",
            "--master", Master.KEY,
            "--deploy-mode", Master.DEPLOY_MODE_KEY);

    /** These ask about Spark or another job, and start none. */
    static final List<String> INQUIRIES = List.of("--help", "-h", "--version", "--kill", "--status", "--usage-error");

    static final List<String> SWITCHES = List.of("--verbose", "-v", "--supervise", "--load-spark-defaults");

    static final List<String> WITH_VALUE = Stream.concat(
                    KEYS.keySet().stream().sorted(),
                    Stream.of(
                            "--conf",
                            "-c",
                            "--properties-file",
                            "--extra-properties-file",
                            "--name",
                            "--class",
                            "--jars",
                            "--packages",
                            "--exclude-packages",
                            "--repositories",
                            "--py-files",
                            "--files",
                            "--archives",
                            "--driver-library-path",
                            "--driver-class-path",
                            "--driver-default-class-path",
                            "--proxy-user",
                            "--principal",
                            "--keytab",
                            "--remote"))
            .toList();

    /** Whether spark-submit has an option of this name. */
    public static boolean exists(String flag) {
        return WITH_VALUE.contains(flag) || SWITCHES.contains(flag);
    }

    static String flagOf(String word) {
        return word.startsWith("--") ? StringUtils.substringBefore(word, '=') : word;
    }

    static boolean isConf(String flag) {
        return flag.equals("--conf") || flag.equals("-c");
    }

    boolean isConf() {
        return isConf(flag);
    }

    /** The key that it sets, or the empty text. */
    String key() {
        return isConf() ? StringUtils.substringBefore(value.toString(), '=') : KEYS.getOrDefault(flag, "");
    }
}
