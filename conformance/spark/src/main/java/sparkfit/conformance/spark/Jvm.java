package sparkfit.conformance.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.SparkConf;
import org.apache.spark.internal.config.OptionalConfigEntry;
import org.apache.spark.util.Utils;
import scala.Option;
import scala.jdk.javaapi.CollectionConverters;

/** A real JVM judges the heap options that Spark would start it with. */
final class Jvm {
    private static final Pattern MAX_HEAP = Pattern.compile("\\bMaxHeapSize\\s*=\\s*([0-9]+)");
    private static final Map<List<String>, String> OUTPUTS = new HashMap<>();

    private Jvm() {}

    /** The heap of a JVM started by this command. */
    static long heapBytes(List<String> command) {
        List<String> options =
                command.stream().filter(word -> word.startsWith("-Xm")).toList();
        String output = OUTPUTS.computeIfAbsent(options, Jvm::start);
        Matcher heap = MAX_HEAP.matcher(output);
        if (!heap.find() || output.contains("Error occurred")) {
            throw new Refusal("java " + String.join(" ", options) + " does not start");
        }
        return Long.parseLong(heap.group(1));
    }

    /** The heap of a JVM whose -Xmx Spark writes itself, before the job's own options. */
    static long heapBytes(long heapMiB, SparkConf conf, OptionalConfigEntry<String> javaOptions) {
        Option<String> options = conf.get(javaOptions);
        if (options.isEmpty()) {
            return heapMiB << 20;
        }
        List<String> command = new ArrayList<>(List.of("-Xmx" + heapMiB + "m"));
        command.addAll(CollectionConverters.asJava(Utils.splitCommandString(options.get())));
        return heapBytes(command);
    }

    private static String start(List<String> options) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options);
        // G1 alone reports all of -Xmx to Spark's memory manager.
        command.addAll(List.of("-XX:+UseG1GC", "-XX:+PrintFlagsFinal", "-version"));
        try {
            Process java = new ProcessBuilder(command).redirectErrorStream(true).start();
            return new String(java.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
