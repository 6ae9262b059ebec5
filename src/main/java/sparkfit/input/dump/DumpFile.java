package sparkfit.input.dump;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.text.TextFile;
import sparkfit.input.tree.Lookup;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.Outline;
import sparkfit.input.tree.Scalars;
import sparkfit.input.tree.YamlTree;

/** A file that may hold another tool's dump. */
public final class DumpFile {
    /** kubectl writes about 20 KiB for each node, and Kubernetes stops at 5,000 nodes. */
    public static final int MAX_MIB = 128;

    private static final Pattern XML = Pattern.compile("\\s*+<");
    private static final Pattern JSON = Pattern.compile("\\s*+(\\[\\s*+)?\\{\\s*+\"");

    private DumpFile() {}

    /** The dump that a description names, under that description's other keys. */
    public static Dump namedBy(Node name, Node description) {
        Path file = Scalars.path(name);
        Dump dump = parse(TextFile.read(file, MAX_MIB), file.toString())
                .orElseThrow(() -> name.problem("names " + file + ", which is a description and no dump"));
        return counted(dump.under(description), file);
    }

    public static Dump counted(Dump dump, Path file) {
        if (Lookup.list(dump.description(), "nodes").stream()
                .anyMatch(group -> Lookup.at(group, "count").isEmpty())) {
            throw new ProblemException(
                    new Origin(file.toString(), 0),
                    "the file does not say how many nodes there are; add --nodes, or nodes.count beside dump");
        }
        return dump;
    }

    /** Empty for a description. */
    public static Optional<Dump> parse(String text, String file) {
        if (XML.matcher(text).lookingAt()) {
            return Optional.of(YarnSite.read(text, file));
        }
        boolean json = JSON.matcher(text).lookingAt();
        boolean described = isDescription(Outline.of(text));
        if ((described || !json) && text.length() > TextFile.MAX_MIB << 20) {
            throw new ProblemException(
                    new Origin(file, 0),
                    "the file is over the limit of " + TextFile.MAX_MIB + " MiB for YAML; dump as JSON");
        }
        if (described) {
            return Optional.empty();
        }
        List<Node> documents = json ? List.of(DumpJson.read(text, file)) : YamlTree.documents(text, file);
        return Optional.of(documents.stream()
                .flatMap(document -> ClusterDumps.of(document).stream())
                .findFirst()
                .orElseThrow(() -> new ProblemException(
                        new Origin(file, 1),
                        documents.stream().anyMatch(EmrCluster::isConfigurations)
                                ? "the file holds EMR configurations, which list no nodes; give the output of aws emr describe-cluster"
                                : "the file gives no cluster; expected a description with a cluster key, a yarn-site.xml, or a dump"
                                        + " of Kubernetes, YARN, EMR, Dataproc or Databricks")));
    }

    /** EMR's output also starts with a cluster key. A short file counts too, since its own reader explains it best. */
    private static boolean isDescription(Outline outline) {
        Set<String> top = outline.top();
        return top.contains("job")
                || (top.isEmpty() && outline.nested().isEmpty())
                || (!top.isEmpty()
                        && top.stream().allMatch(Outline::resemblesPart)
                        && !outline.nested().contains("releaselabel")
                        && !outline.nested().contains("instancegroups"));
    }
}
