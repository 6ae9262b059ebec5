package sparkfit.input;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import sparkfit.facts.Cluster;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** A file that gives a cluster: a description, or another tool's dump. Its content tells which. */
public final class ClusterFile {
    /** kubectl writes about 20 KiB for each node, and Kubernetes stops at 5,000 nodes. */
    private static final int MAX_MIB = 128;

    private static final Pattern XML = Pattern.compile("\\s*+<");
    private static final Pattern JSON = Pattern.compile("\\s*+(\\[\\s*+)?\\{\\s*+\"");

    private ClusterFile() {}

    public static Cluster read(Path file) {
        return read(file, Optional.empty());
    }

    /** The keys of a description in {@code stated} are laid over a dump. A description takes none. */
    public static Cluster read(Path file, Optional<Node> stated) {
        String text = TextFile.read(file, MAX_MIB);
        Optional<Dump> dump = dump(text, file.toString());
        if (dump.isPresent()) {
            return ClusterReader.read(counted(stated.map(dump.get()::under).orElse(dump.get()), file));
        }
        Cluster described = Description.parse(text, file.toString()).requireCluster();
        if (stated.isPresent()) {
            throw new ProblemException(
                    new Origin(file.toString(), 0),
                    "a description states its own cluster, so it takes no cluster flags");
        }
        return described;
    }

    /** The text of the file and of those that it names, for a copy that is read on another machine. */
    public static Map<Path, String> texts(Path file) {
        String text = TextFile.read(file, MAX_MIB);
        Map<Path, String> texts = new HashMap<>(Map.of(file, text));
        if (dump(text, file.toString()).isEmpty()) {
            for (Node document : YamlTree.documents(text, file.toString())) {
                List<Node> names = new ArrayList<>(Lookup.list(document, "cluster", "platformFiles"));
                Lookup.at(document, "cluster", "dump").ifPresent(names::add);
                for (Node name : names) {
                    Path named = ClusterReader.fileNamedBy(name);
                    if (Path.of(name.asText()).isAbsolute()) {
                        throw name.problem("must be a relative path, so that it can travel with this file");
                    }
                    texts.put(named, TextFile.read(named, MAX_MIB));
                }
            }
        }
        return texts;
    }

    /** The dump that a description names, under that description's other keys. */
    static Dump namedBy(Node name, Node description) {
        Path file = ClusterReader.fileNamedBy(name);
        Dump dump = dump(TextFile.read(file, MAX_MIB), file.toString())
                .orElseThrow(() -> name.problem("names " + file + ", which is a description and no dump"));
        return counted(dump.under(description), file);
    }

    private static Dump counted(Dump dump, Path file) {
        if (Lookup.list(dump.description(), "nodes").stream()
                .anyMatch(group -> Lookup.at(group, "count").isEmpty())) {
            throw new ProblemException(
                    new Origin(file.toString(), 0),
                    "the file does not say how many nodes there are; add --nodes, or nodes.count beside dump");
        }
        return dump;
    }

    private static Optional<Dump> dump(String text, String file) {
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
                        && top.stream().allMatch(DescriptionFormat::resemblesPart)
                        && !outline.nested().contains("releaselabel")
                        && !outline.nested().contains("instancegroups"));
    }
}
