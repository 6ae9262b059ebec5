package sparkfit.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sparkfit.facts.Cluster;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.cluster.ClusterReader;
import sparkfit.input.description.ClusterFile;
import sparkfit.input.tree.Node;

/** The options that give a cluster: a file, or flags that are checked as a file's keys are, or flags over a dump. */
final class ClusterOptions {
    @Option(
            names = "--cluster",
            paramLabel = "FILE",
            description = "The cluster, in place of the job file's own: a description, or a dump of Kubernetes, YARN,"
                    + " EMR, Dataproc or Databricks.")
    @Nullable
    Path file;

    @Option(names = "--nodes", paramLabel = "N", description = "The number of nodes, with no file or a yarn-site.xml.")
    @Nullable
    String nodes;

    @Option(names = "--node-cores", paramLabel = "N", description = "Each node's cores.")
    @Nullable
    String cores;

    @Option(names = "--node-memory", paramLabel = "SIZE", description = "Each node's memory, such as 64g.")
    @Nullable
    String memory;

    @Option(names = "--instance-type", paramLabel = "NAME", description = "Each node's type, such as m5.4xlarge.")
    @Nullable
    String instanceType;

    @Option(
            names = "--platform",
            paramLabel = "NAME",
            description = "With --nodes: emr, dataproc, databricks, eks, gke or aks.")
    @Nullable
    String platform;

    @Option(
            names = "--manager",
            paramLabel = "NAME",
            description = "With --nodes: yarn (default), kubernetes, standalone or mesos.")
    @Nullable
    String manager;

    @Option(
            names = "--spark-version",
            paramLabel = "VERSION",
            description = "With --nodes or a dump: 2.4 to 4.x (default 3.5).")
    @Nullable
    String sparkVersion;

    Optional<Cluster> cluster() {
        Map<String, Node> group = new LinkedHashMap<>();
        put(group, "count", "--nodes", nodes);
        put(group, "cores", "--node-cores", cores);
        put(group, "memory", "--node-memory", memory);
        put(group, "instanceType", "--instance-type", instanceType);
        Map<String, Node> cluster = new LinkedHashMap<>();
        put(cluster, "platform", "--platform", platform);
        put(cluster, "manager", "--manager", manager);
        put(cluster, "sparkVersion", "--spark-version", sparkVersion);
        if (!group.isEmpty()) {
            cluster.put("nodes", Node.mapping("--nodes", Origin.NOWHERE, group));
        }
        Optional<Node> flags = cluster.isEmpty()
                ? Optional.empty()
                : Optional.of(Node.mapping("the cluster", Origin.NOWHERE, cluster));
        if (file != null) {
            return Optional.of(ClusterFile.read(file, flags));
        }
        if (flags.isPresent() && (nodes == null || (instanceType == null && (cores == null || memory == null)))) {
            throw new ProblemException(
                    Origin.NOWHERE,
                    "give a cluster either with --cluster, or with --nodes, --node-cores and --node-memory, or with"
                            + " --nodes and --instance-type");
        }
        return flags.map(ClusterReader::read);
    }

    private static void put(Map<String, Node> fields, String key, String flag, @Nullable String value) {
        if (value != null) {
            fields.put(key, Node.scalar(flag, Origin.NOWHERE, value));
        }
    }
}
