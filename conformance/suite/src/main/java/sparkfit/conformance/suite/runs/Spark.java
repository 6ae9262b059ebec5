package sparkfit.conformance.suite.runs;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Submits jobs to real Spark, and starts YARN for the first job that asks for it. */
final class Spark implements AutoCloseable {
    record Run(boolean succeeded, Path log) {}

    private final Lab lab;
    private final SparkHome home;
    private final Path classes;
    private final Path hadoopConf;
    private Server yarn;

    Spark(Lab lab) throws IOException {
        this.lab = lab;
        classes = lab.workspace.root().resolve("conformance/runs/target/classes");
        hadoopConf = lab.folder("hadoop-conf");
        home = SparkHome.of(lab.workspace, "runs", "2.13");
    }

    /** Runs a job of a class in the runs module; its output and log go to a folder of the given name. */
    Run submit(String name, String jobs, String job, Map<String, String> settings)
            throws IOException, InterruptedException {
        Path events = lab.folder(name + "/events");
        Map<String, String> conf = new TreeMap<>(plumbing(events));
        conf.putAll(settings);
        ProcessBuilder submit = home.submit(conf);
        submit.command().addAll(List.of("--class", "sparkfit.conformance.runs." + jobs, "spark-internal", job));
        if (conf.get("spark.master").equals("yarn")) {
            startYarn();
            submit.environment().put("HADOOP_CONF_DIR", hadoopConf.toString());
            int classPath = submit.command().indexOf("-cp") + 1;
            submit.command()
                    .set(
                            classPath,
                            hadoopConf + File.pathSeparator + submit.command().get(classPath));
        }
        Path output = events.resolveSibling("output.txt");
        int exit = Lab.exitOf(submit.redirectErrorStream(true).redirectOutput(output.toFile()));
        try (Stream<Path> logs = Files.list(events)) {
            return new Run(exit == 0, logs.findAny().orElseThrow(() -> new IOException("no event log; see " + output)));
        }
    }

    private Map<String, String> plumbing(Path events) {
        Map<String, String> conf = new TreeMap<>();
        conf.put("spark.eventLog.enabled", "true");
        conf.put("spark.eventLog.dir", events.toUri().toString());

        conf.put("spark.executor.extraClassPath", classes.toString());
        // The optimising compiler would take more time than these short jobs do.
        conf.put("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1");
        conf.put("spark.yarn.am.extraJavaOptions", "-XX:TieredStopAtLevel=1");
        conf.put("spark.yarn.jars", "local:" + home.folder().resolve("jars") + "/*");
        conf.put("spark.yarn.stagingDir", events.getParent().toUri().toString());
        conf.put("spark.yarn.appMasterEnv.SPARK_LOCAL_IP", "127.0.0.1");
        for (String process : List.of("spark.executorEnv.", "spark.yarn.appMasterEnv.")) {
            conf.put(process + "JAVA_HOME", System.getProperty("java.home"));
        }
        return conf;
    }

    private void startYarn() throws IOException, InterruptedException {
        if (yarn == null) {
            Path site = hadoopConf.resolve("yarn-site.xml");
            yarn = Server.start(
                    lab.java("mini-yarn", "sparkfit.conformance.miniyarn.MiniYarn", site.toString()),
                    lab.workspace.output().resolve("yarn.txt"),
                    () -> Files.exists(site));
        }
    }

    @Override
    public void close() {
        if (yarn != null) {
            yarn.close();
        }
    }
}
