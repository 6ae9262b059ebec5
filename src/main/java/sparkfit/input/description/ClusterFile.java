package sparkfit.input.description;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sparkfit.facts.Cluster;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.cluster.ClusterReader;
import sparkfit.input.dump.Dump;
import sparkfit.input.dump.DumpFile;
import sparkfit.input.text.TextFile;
import sparkfit.input.tree.Lookup;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.Scalars;
import sparkfit.input.tree.YamlTree;

/** A file that gives a cluster: a description, or another tool's dump. Its content tells which. */
public final class ClusterFile {
    private ClusterFile() {}

    public static Cluster read(Path file) {
        return read(file, Optional.empty());
    }

    /** The keys of a description in {@code stated} are laid over a dump. A description takes none. */
    public static Cluster read(Path file, Optional<Node> stated) {
        DumpFile content = DumpFile.read(file);
        Optional<Dump> dump = content.dump();
        if (dump.isPresent()) {
            return ClusterReader.read(
                    DumpFile.counted(stated.map(dump.get()::under).orElse(dump.get()), file));
        }
        Cluster cluster = Description.parse(content.text(), file.toString()).requireCluster();
        if (stated.isPresent()) {
            throw new ProblemException(
                    new Origin(file.toString(), 0),
                    "a description states its own cluster, so it takes no cluster flags");
        }
        return cluster;
    }

    /** The text of the file and of those that it names, for a copy that is read on another machine. */
    public static Map<Path, String> texts(Path file) {
        String text = TextFile.read(file, DumpFile.MAX_MIB);
        Map<Path, String> texts = new HashMap<>(Map.of(file, text));
        if (DumpFile.read(file).dump().isEmpty()) {
            for (Node document : YamlTree.documents(text, file.toString())) {
                List<Node> names = new ArrayList<>(Lookup.list(document, "cluster", "platformFiles"));
                Lookup.at(document, "cluster", "dump").ifPresent(names::add);
                for (Node name : names) {
                    Path named = Scalars.path(name);
                    if (Path.of(name.asText()).isAbsolute()) {
                        throw name.problem("must be a relative path, so that it can travel with this file");
                    }
                    texts.put(named, TextFile.read(named, DumpFile.MAX_MIB));
                }
            }
        }
        return texts;
    }
}
