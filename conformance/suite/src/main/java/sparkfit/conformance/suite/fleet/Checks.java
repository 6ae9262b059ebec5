package sparkfit.conformance.suite.fleet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import sparkfit.conformance.suite.Workspace;
import sparkfit.conformance.suite.runs.Lab;
import sparkfit.conformance.suite.runs.Server;

/** Each check returns what it showed, or throws a {@link Mismatch}. */
final class Checks {
    private static final int LOGS = 30;
    private static final int MEAN_TASKS = 60;
    private static final Duration MOST_WAIT = Duration.ofMinutes(10);

    private final Workspace workspace;
    private final String logs;
    private final List<String> teamOptions;
    private final Results audit;

    Checks(Workspace workspace) throws IOException {
        this.workspace = workspace;
        logs = Platform.madeUp(workspace, "logs", LOGS, MEAN_TASKS)
                .untidy(workspace)
                .folder()
                .toString();
        Path team = Files.createDirectory(workspace.output().resolve("team"));
        Files.writeString(team.resolve("policy.yaml"), "team: {adHocExecutors: 7}\n");
        Files.writeString(team.resolve("cluster.yaml"), "cluster: {dump: yarn-site.xml, nodes: {count: 20}}\n");
        Files.writeString(team.resolve("yarn-site.xml"), """
                <configuration>
                  <property><name>yarn.nodemanager.resource.memory-mb</name><value>57344</value></property>
                  <property><name>yarn.nodemanager.resource.cpu-vcores</name><value>16</value></property>
                  <property><name>yarn.scheduler.maximum-allocation-mb</name><value>32768</value></property>
                </configuration>
                """);
        teamOptions = List.of(
                "--cluster",
                "team/cluster.yaml",
                "--policy",
                "team/policy.yaml",
                "--rules",
                workspace.root().resolve("samples/team-rules").toString(),
                "--rules",
                workspace.root().resolve("conformance/fleet-rules").toString());
        Path report = workspace.output().resolve("audit.json");
        ProcessBuilder command =
                workspace.sparkfit("audit", logs, "--each-run", "--format", "json", "--output", report.toString());
        command.command().addAll(teamOptions);
        Lab.exitOf(command.directory(workspace.output().toFile())
                .redirectError(workspace.output().resolve("audit.txt").toFile()));
        audit = Results.ofAudit(report, logs);
        if (audit.jobs().size() <= LOGS
                || audit.problems().size() < 2
                || !audit.jobs().toString().contains("an ad-hoc job may have 7")) {
            throw new IOException(
                    "the audit to compare with lacks jobs, problems or the team's finding; see " + report);
        }
    }

    String spark3() throws IOException, InterruptedException {
        return withExecutorKilled(FleetJar.onSpark3(workspace), "spark3");
    }

    String spark4() throws IOException, InterruptedException {
        return withExecutorKilled(FleetJar.onSpark4(workspace), "spark4");
    }

    String hdfs() throws IOException, InterruptedException {
        Path folder = Files.createDirectory(workspace.output().resolve("hdfs"));
        Path address = folder.resolve("address");
        ProcessBuilder hdfs = workspace.java("mini-hdfs", "sparkfit.conformance.minihdfs.MiniHdfs");
        hdfs.command().addAll(List.of(logs, address.toString()));
        try (Server unused = Server.start(hdfs, folder.resolve("hdfs.txt"), () -> Files.exists(address))) {
            String root = Files.readString(address);
            Witnesses witnesses = Witnesses.in(folder);
            ProcessBuilder job = onCluster(
                    FleetJar.onSpark4(workspace), folder, witnesses.javaOptions(false), root + "/logs", root + "/out");
            Mismatch.unless(Lab.exitOf(job) == 0, "the job failed; see " + folder);
            ProcessBuilder fetch = workspace.java("mini-hdfs", "org.apache.hadoop.fs.FsShell");
            fetch.command()
                    .addAll(List.of("-get", root + "/out", folder.resolve("out").toString()));
            Mismatch.unless(Lab.exitOf(fetch.inheritIO()) == 0, "HDFS has no output");
            return compare(folder, root + "/logs", witnesses);
        }
    }

    /** A local master will do for what only the driver decides. */
    String options() throws IOException {
        FleetJar jar = FleetJar.onSpark3(workspace);
        Path output = workspace.output().resolve("since");
        Path links = Files.createDirectory(workspace.output().resolve("links"));
        Files.createSymbolicLink(links.resolve("up"), workspace.output());
        Files.createSymbolicLink(links.resolve("again"), Path.of(logs, "team-1"));
        // The made-up runs start on 14 November 2023, five a day. One folder is reached twice.
        List<String> recent = List.of(
                logs + "/team-0",
                logs + "/team-1",
                links.toString(),
                "--since",
                "2023-11-18",
                "--output",
                output.toString());
        expect(jar, recent, 0, "Audited 10 runs; 0 logs could not be audited; left out 20 earlier logs.");
        Results first = Results.ofFleet(output, logs);
        expect(jar, List.of(logs, "--output", output.toString()), 2, "it exists already");
        Results.ofFleet(output, logs).requireEqualTo(first);
        expect(jar, List.of("team", "--output", "none"), 2, "found no event log in team");
        expect(jar, List.of("absent", "--output", "none"), 2, "absent: no such file or folder");
        expect(
                jar,
                List.of(logs, "--output", "none", "--policy", "team/cluster.yaml"),
                2,
                "sparkfit: team/cluster.yaml:1: unknown policy key");
        Mismatch.unless(Files.notExists(workspace.output().resolve("none")), "a refused job left a folder behind");
        return "--since, links, and four refusals";
    }

    private void expect(FleetJar jar, List<String> arguments, int exit, String message) throws IOException {
        Path console = Files.createTempFile(workspace.output(), "options-", ".txt");
        int actual = Lab.exitOf(jar.submit(Map.of("spark.master", "local[2]"), arguments, console));
        Mismatch.unless(
                actual == exit && Files.readString(console).contains(message),
                "expected exit " + exit + " and \"" + message + "\"; see " + console);
    }

    private String withExecutorKilled(FleetJar jar, String name) throws IOException, InterruptedException {
        Path folder = workspace.output().resolve(name);
        Witnesses witnesses = Witnesses.in(folder);
        Process driver = onCluster(
                        jar,
                        folder,
                        witnesses.javaOptions(true),
                        logs,
                        folder.resolve("out").toString())
                .start();
        boolean killed = false;
        Instant deadline = Instant.now().plus(MOST_WAIT);
        while (!driver.waitFor(200, TimeUnit.MILLISECONDS) && Instant.now().isBefore(deadline)) {
            killed = killed || witnesses.killStalled(driver);
        }
        Lab.end(driver);
        Mismatch.unless(driver.exitValue() == 0, "the job failed; see " + folder);
        Mismatch.unless(killed, "no executor was killed");
        return compare(folder, logs, witnesses) + ", one of them killed midway";
    }

    private ProcessBuilder onCluster(FleetJar jar, Path folder, String javaOptions, String from, String output)
            throws IOException {
        List<String> arguments = new ArrayList<>(List.of(from, "--output", output));
        arguments.addAll(teamOptions);
        Map<String, String> conf = Map.of(
                "spark.master", "local-cluster[2,1,1024]",
                "spark.serializer", "org.apache.spark.serializer.KryoSerializer",
                "spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC " + javaOptions);
        return jar.submit(conf, arguments, folder.resolve("console.txt"));
    }

    private String compare(Path folder, String from, Witnesses witnesses) throws IOException {
        Path output = folder.resolve("out");
        Results.ofFleet(output, from).requireEqualTo(audit);
        Mismatch.unless(
                Files.readString(output.resolve("report.html"))
                        .contains("Audited " + audit.jobs().size() + " runs"),
                "the report counts other runs");
        Mismatch.unless(Files.notExists(output.resolve("_work")), "the job left its working files behind");
        long executors = witnesses.executors();
        Mismatch.unless(executors >= 2, "fewer than two executors took part");
        return "%d runs and %d problems equal audit's, from %d executor processes"
                .formatted(audit.jobs().size(), audit.problems().size(), executors);
    }
}
