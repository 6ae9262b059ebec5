package sparkfit.conformance.suite.fleet;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import sparkfit.conformance.suite.Workspace;
import sparkfit.conformance.suite.runs.SparkHome;

/** The jar under test, on one release of Spark. */
record FleetJar(Workspace workspace, SparkHome spark) {
    static FleetJar onSpark3(Workspace workspace) throws IOException {
        return new FleetJar(workspace, SparkHome.of(workspace, "spark-3.5-2.12", "2.12"));
    }

    static FleetJar onSpark4(Workspace workspace) throws IOException {
        return new FleetJar(workspace, SparkHome.of(workspace, "spark-4", "2.13"));
    }

    /** The command that a user would give, with all that it prints going to a file. */
    ProcessBuilder submit(Map<String, String> conf, List<String> arguments, Path console) throws IOException {
        ProcessBuilder submit = spark.submit(conf);
        submit.command()
                .add(workspace.root().resolve("target/sparkfit-fleet.jar").toString());
        submit.command().addAll(arguments);
        return submit.redirectErrorStream(true).redirectOutput(console.toFile());
    }
}
