package sparkfit.fleet;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import sparkfit.RuleFolder;
import sparkfit.input.description.ClusterFile;
import sparkfit.input.text.TextFile;

/**
 * A team's rules, policies and cluster as text, for executors that cannot see the driver's files.
 *
 * @param here the driver's working folder, where the other paths start
 * @param texts each file's content by its path
 */
record RuleBook(
        UUID id,
        String here,
        List<String> folders,
        List<String> policies,
        @Nullable String cluster,
        Map<String, String> texts)
        implements Serializable {

    static RuleBook read(List<Path> folders, List<Path> policies, @Nullable Path cluster) {
        List<Path> files = new ArrayList<>(policies);
        folders.forEach(folder -> files.addAll(new RuleFolder(folder).allFiles()));
        Map<String, String> texts = new TreeMap<>();
        files.forEach(file -> texts.put(file.toString(), TextFile.read(file)));
        if (cluster != null) {
            ClusterFile.texts(cluster).forEach((file, text) -> texts.put(file.toString(), text));
        }
        return new RuleBook(
                UUID.randomUUID(),
                Path.of("").toAbsolutePath().toString(),
                folders.stream().map(Path::toString).toList(),
                policies.stream().map(Path::toString).toList(),
                cluster == null ? null : cluster.toString(),
                texts);
    }
}
