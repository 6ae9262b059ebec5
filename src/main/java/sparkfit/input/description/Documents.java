package sparkfit.input.description;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import sparkfit.facts.Cluster;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.cluster.ClusterReader;
import sparkfit.input.job.Directives;
import sparkfit.input.job.JobDraft;
import sparkfit.input.job.ParsedJob;
import sparkfit.input.text.Source;
import sparkfit.input.tree.Fields;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.Outline;

/** Reads the documents of a description one by one, so that a mistake in one leaves the others usable. */
final class Documents {
    private final Origin origin;
    private final Map<String, String> variables;
    private final List<ParsedJob> jobs = new ArrayList<>();
    private final List<Integer> lastLines = new ArrayList<>();
    private final BitSet unusable = new BitSet();
    private final List<ProblemException> problems = new ArrayList<>();
    private Optional<Cluster> first = Optional.empty();

    /** The cluster for jobs that state none. It is empty after a broken document that may have been a cluster. */
    private Optional<Cluster> standing = Optional.of(ClusterReader.UNKNOWN);

    Documents(List<Node> documents, Map<String, String> variables) {
        origin = documents.get(0).origin();
        this.variables = variables;
        for (Node document : documents) {
            JobDraft.checkCount(jobs.size() + 1, document.origin());
            try {
                read(document);
            } catch (ProblemException problem) {
                problems.add(problem);
                passOver(document);
                if (document.fields().keySet().stream().noneMatch("job"::equalsIgnoreCase)) {
                    standing = Optional.empty();
                }
            }
        }
    }

    /** The description, with the pins and ignores of the comments in its source. */
    Description description(Source source) {
        List<ParsedJob> all = Directives.apply(source, jobs, lastLines);
        if (problems.isEmpty()) {
            return new Description(origin, List.copyOf(all), first);
        }
        throw new PartlyReadException(
                problems,
                IntStream.range(0, all.size())
                        .filter(index -> !unusable.get(index))
                        .mapToObj(all::get)
                        .toList());
    }

    private void read(Node document) {
        Fields parts = new Fields(document, Outline.PARTS);
        if (!parts.names("job") && parts.get("cluster").isEmpty()) {
            throw document.problem("needs a cluster, a job or both");
        }
        Optional<Cluster> own =
                parts.names("cluster") ? Optional.of(ClusterReader.read(parts.written("cluster"))) : Optional.empty();
        first = first.isPresent() ? first : own;
        if (!parts.names("job")) {
            standing = own;
            return;
        }
        Node job = parts.written("job");
        Cluster cluster = own.or(() -> standing)
                .orElseThrow(() -> job.problem("may belong to the cluster in the broken document above it"));
        jobs.add(JobReader.read(job, cluster, variables));
        lastLines.add(document.end().line());
    }

    /** Puts a blank job in a broken document's place, so that its comments do not apply to the next job. */
    private void passOver(Node document) {
        unusable.set(jobs.size());
        jobs.add(Description.blankJobOn(ClusterReader.UNKNOWN, document.origin()));
        lastLines.add(document.end().line());
    }
}
