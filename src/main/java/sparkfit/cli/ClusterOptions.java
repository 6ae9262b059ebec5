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
import sparkfit.input.ClusterReader;
import sparkfit.input.Description;
import sparkfit.input.Node;

/** The options that give a cluster: a file, or flags that are checked as a file's keys are. */
final class ClusterOptions {
    @Option(names = "--cluster", paramLabel = "FILE", description = "The cluster, in place of the job file's own.")
    @Nullable
    Path file;

    @Option(names = "--nodes", paramLabel = "N", description = "The number of nodes, for a cluster with no file.")
    @Nullable
    String nodes;

    @Option(names = "--node-cores", paramLabel = "N", description = "Each node's cores.")
    @Nullable
    String cores;

    @Option(names = "--node-memory", paramLabel = "SIZE", description = "Each node's memory, such as 64g.")
    @Nullable
    String memory;

    @Option(
            names = "--manager",
            paramLabel = "NAME",
            description = "With --nodes: yarn (default), kubernetes, standalone or mesos.")
    @Nullable
    String manager;

    @Option(names = "--spark-version", paramLabel = "VERSION", description = "With --nodes: 2.4 to 4.x (default 3.5).")
    @Nullable
    String sparkVersion;

    Optional<Cluster> cluster() {
        Map<String, Node> group = new LinkedHashMap<>();
        put(group, "count", "--nodes", nodes);
        put(group, "cores", "--node-cores", cores);
        put(group, "memory", "--node-memory", memory);
        Map<String, Node> cluster = new LinkedHashMap<>();
        put(cluster, "manager", "--manager", manager);
        put(cluster, "sparkVersion", "--spark-version", sparkVersion);
        if (group.isEmpty() && cluster.isEmpty()) {
            return Optional.ofNullable(file).map(path -> Description.read(path).requireCluster());
        }
        if (file != null || nodes == null || cores == null || memory == null) {
            throw new ProblemException(
                    Origin.NOWHERE,
                    "give a cluster either with --cluster, or with --nodes, --node-cores and --node-memory");
        }
        cluster.put("nodes", Node.mapping("--nodes", Origin.NOWHERE, group));
        return Optional.of(ClusterReader.read(Node.mapping("the cluster", Origin.NOWHERE, cluster)));
    }

    private static void put(Map<String, Node> fields, String key, String flag, @Nullable String value) {
        if (value != null) {
            fields.put(key, Node.scalar(flag, Origin.NOWHERE, value));
        }
    }
}
