package sparkfit.conformance.spark;

import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkConf;
import org.apache.spark.deploy.SparkSubmit;
import org.apache.spark.deploy.SparkSubmitArguments;
import scala.Option;
import scala.jdk.javaapi.CollectionConverters;
import sparkfit.conformance.model.Submission;

/** Runs spark-submit up to the point where it would call the job or the cluster manager. */
final class Submitter {
    /** What the cluster's administrator would have set. No address here is ever contacted. */
    private static final Map<String, String> SITE = Map.of(
            "spark.kubernetes.container.image", "spark",
            "spark.master.rest.enabled", "false",
            "spark.driver.host", Internals.LOOPBACK);

    /**
     * A job that spark-submit has let through.
     *
     * @param childArguments in cluster mode, the arguments for the manager's client
     */
    record Submitted(Submission submission, SparkConf conf, List<String> childArguments, List<String> command) {
        boolean clusterMode() {
            return submission.clusterMode();
        }

        String[] clientArguments() {
            return childArguments.toArray(String[]::new);
        }
    }

    private final Configuration hadoop = new Configuration();
    private final Path home;
    private final Path properties;

    Submitter(Path scratch) throws IOException {
        home = Files.createTempDirectory(scratch, "spark-home");
        Files.createDirectory(home.resolve("jars"));
        properties = home.resolve("job.conf");
        // An R job on YARN ships this archive, and finds it by this property.
        Files.createFile(Files.createDirectories(home.resolve("R/lib")).resolve("sparkr.zip"));
        System.setProperty("spark.test.home", home.toString());
    }

    Submitted submit(Submission submission) {
        return Refusal.from(() -> {
            write(submission.conf());
            List<String> arguments = arguments(submission, submission.clusterMode());
            List<String> command = launcherCommand(arguments);
            SparkSubmitArguments parsed = new SparkSubmitArguments(
                    Internals.seq(arguments), Internals.map(Map.of("HADOOP_CONF_DIR", home.toString())));
            var prepared = new SparkSubmit().prepareSubmitEnvironment(parsed, Option.apply(hadoop));
            return new Submitted(submission, prepared._3(), CollectionConverters.asJava(prepared._1()), command);
        });
    }

    /** The command that the launcher builds when the last job is submitted again in client mode. */
    List<String> clientModeCommand(Submission submission) {
        return Refusal.from(() -> launcherCommand(arguments(submission, false)));
    }

    private void write(Map<String, String> conf) throws IOException {
        Properties file = new Properties();
        file.putAll(SITE);
        file.putAll(conf);
        try (Writer out = Files.newBufferedWriter(properties)) {
            file.store(out, null);
        }
    }

    private List<String> arguments(Submission submission, boolean clusterMode) {
        String master =
                switch (submission.cluster().manager()) {
                    case YARN -> "yarn";
                    case KUBERNETES -> "k8s://https://" + Internals.LOOPBACK + ":6443";
                    case STANDALONE -> "spark://" + Internals.LOOPBACK + ":7077";
                };
        List<String> arguments = new ArrayList<>(List.of("--master", master));
        arguments.addAll(List.of("--deploy-mode", clusterMode ? "cluster" : "client"));
        arguments.addAll(List.of("--properties-file", properties.toString()));
        arguments.addAll(
                switch (submission.language()) {
                    case JVM -> List.of("--class", "Job", "local:/job.jar");
                    case PYTHON -> List.of("local:/job.py");
                    case R -> List.of("local:/job.R");
                });
        return arguments;
    }

    @SuppressWarnings("unchecked")
    private List<String> launcherCommand(List<String> arguments) throws ReflectiveOperationException {
        Constructor<?> constructor = Class.forName("org.apache.spark.launcher.SparkSubmitCommandBuilder")
                .getDeclaredConstructor(List.class);
        constructor.setAccessible(true);
        Object builder = constructor.newInstance(arguments);
        Map<String, String> environment = (Map<String, String>) FieldUtils.readField(builder, "childEnv", true);
        environment.put("SPARK_HOME", home.toString());
        environment.put("SPARK_SCALA_VERSION", "2.13");
        Method build = builder.getClass().getMethod("buildCommand", Map.class);
        build.setAccessible(true);
        return (List<String>) build.invoke(builder, new HashMap<String, String>());
    }
}
