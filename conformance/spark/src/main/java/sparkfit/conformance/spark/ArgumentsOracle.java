package sparkfit.conformance.spark;

import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.deploy.SparkSubmitArguments;
import scala.jdk.javaapi.CollectionConverters;
import sparkfit.conformance.model.Arguments;
import sparkfit.conformance.model.Wire;

/** Answers with the settings that spark-submit's own parser takes from some {@link Arguments}. */
public final class ArgumentsOracle {
    private ArgumentsOracle() {}

    public static void main(String[] args) {
        Wire.serve(Arguments.class, ArgumentsOracle::settings);
    }

    private static Map<String, String> settings(Arguments arguments) {
        SparkSubmitArguments parsed =
                new SparkSubmitArguments(Internals.seq(arguments.words()), Internals.map(Map.of()));
        Map<String, String> settings = new TreeMap<>(CollectionConverters.asJava(parsed.sparkProperties()));
        // The parser keeps the winner among flag, --conf and file in a field of its own.
        settings.compute("spark.executor.memory", (key, other) -> parsed.executorMemory());
        settings.compute("spark.executor.cores", (key, other) -> parsed.executorCores());
        settings.compute("spark.executor.instances", (key, other) -> parsed.numExecutors());
        settings.compute("spark.cores.max", (key, other) -> parsed.totalExecutorCores());
        settings.compute("spark.driver.memory", (key, other) -> parsed.driverMemory());
        settings.compute("spark.driver.cores", (key, other) -> parsed.driverCores());
        return settings;
    }
}
