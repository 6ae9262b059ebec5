package sparkfit.input;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sparkfit.facts.Cluster;
import sparkfit.facts.Job;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/**
 * A file in sparkfit's own YAML. Each document holds a job, a cluster or both; a cluster that stands alone serves the
 * jobs after it.
 *
 * @param cluster the first cluster in the file
 */
public record Description(Origin origin, List<Described> jobs, Optional<Cluster> cluster) {
    static final List<String> KEYS = List.of("cluster", "job");

    private static final Cluster UNKNOWN =
            ClusterReader.withoutNodes(Node.mapping("cluster", Origin.NOWHERE, Map.of()));

    public static Description read(Path file) {
        return parse(TextFile.read(file), file.toString());
    }

    public static Description parse(String text, String file) {
        List<Node> documents = YamlTree.documents(text, file);
        if (documents.isEmpty()) {
            throw new ProblemException(new Origin(file, 1), "the file is empty; it needs a cluster, a job or both");
        }
        return of(documents);
    }

    /** A cluster by itself, which is advised on as a job that states nothing. */
    public static Described blankJobOn(Cluster cluster, Origin origin) {
        return new Described(job(Node.mapping("job", origin, Map.of())), cluster);
    }

    static Description of(List<Node> documents) {
        List<Described> jobs = new ArrayList<>();
        Optional<Cluster> first = Optional.empty();
        Cluster standing = UNKNOWN;
        for (Node document : documents) {
            Fields parts = new Fields(document, KEYS);
            if (!parts.names("job") && parts.get("cluster").isEmpty()) {
                throw document.problem("needs a cluster, a job or both");
            }
            Optional<Cluster> own = parts.names("cluster")
                    ? Optional.of(ClusterReader.read(parts.written("cluster")))
                    : Optional.empty();
            first = first.isPresent() ? first : own;
            if (parts.names("job")) {
                Node job = parts.written("job");
                Described described = new Described(job(job), own.orElse(standing));
                jobs.add(JobReader.writtenFor(job).map(described::meantFor).orElse(described));
            } else {
                standing = own.orElseThrow();
            }
        }
        return new Description(documents.get(0).origin(), List.copyOf(jobs), first);
    }

    /** The jobs to advise on: those described, or a blank one on a cluster that stands alone. */
    public List<Described> jobsOrBlank() {
        return jobs.isEmpty() ? List.of(blankJobOn(requireCluster(), origin)) : jobs;
    }

    public Cluster requireCluster() {
        return cluster.orElseThrow(() -> new ProblemException(origin, "the file describes no cluster"));
    }

    private static Job job(Node node) {
        String file = node.origin().file();
        String name = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
        return JobReader.read(
                node,
                name.isEmpty() ? "job" : name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name);
    }
}
