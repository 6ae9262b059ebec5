package sparkfit.input.description;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sparkfit.facts.Cluster;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.job.ParsedJob;
import sparkfit.input.text.Source;
import sparkfit.input.text.TextFile;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.YamlTree;

/**
 * A file in sparkfit's own YAML. Each document holds a job, a cluster or both; a cluster that stands alone serves the
 * jobs after it.
 *
 * @param cluster the first cluster in the file
 */
public record Description(Origin origin, List<ParsedJob> jobs, Optional<Cluster> cluster) {
    public static Description read(Path file) {
        return parse(TextFile.read(file), file.toString());
    }

    public static Description parse(String text, String file) {
        return parse(text, file, Map.of());
    }

    /** With values for the placeholders among the jobs' settings. */
    public static Description parse(String text, String file, Map<String, String> variables) {
        List<Node> documents = YamlTree.documents(text, file);
        if (documents.isEmpty()) {
            throw new ProblemException(new Origin(file, 1), "the file is empty; it needs a cluster, a job or both");
        }
        return new Documents(documents, variables).description(Source.of(file, text));
    }

    /** A cluster by itself, which is advised on as a job that states nothing. */
    public static ParsedJob blankJobOn(Cluster cluster, Origin origin) {
        return JobReader.read(Node.mapping("job", origin, Map.of()), cluster, Map.of());
    }

    static Description of(List<Node> documents) {
        return new Documents(documents, Map.of()).description(Source.of("", ""));
    }

    /** The jobs to advise on: those described, or a blank one on a cluster that stands alone. */
    public List<ParsedJob> jobsOrBlank() {
        return jobs.isEmpty() ? List.of(blankJobOn(requireCluster(), origin)) : jobs;
    }

    public Cluster requireCluster() {
        return cluster.orElseThrow(() -> new ProblemException(origin, "the file describes no cluster"));
    }
}
