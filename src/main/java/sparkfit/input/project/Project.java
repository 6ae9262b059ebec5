package sparkfit.input.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sparkfit.facts.Cluster;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.facts.Value;
import sparkfit.input.cluster.ClusterReader;
import sparkfit.input.description.ClusterFile;
import sparkfit.input.job.Exemptions;
import sparkfit.input.job.WrittenFor;
import sparkfit.input.text.TextFile;
import sparkfit.input.tree.Fields;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.Scalars;
import sparkfit.input.tree.YamlTree;

/** A project file: what holds for the jobs under each path glob. Globs and cluster files start from its folder. */
public final class Project {
    public static final Project NONE = new Project(Path.of(""));

    public static final List<String> KEYS = List.of("exclude", "paths");
    public static final List<String> ENTRY_KEYS = List.of("cluster", "manager", "labels", "variables", "pin", "ignore");

    private record Entry(Glob glob, Scope scope) {}

    private final Path absoluteFolder;
    private final List<Glob> excluded = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();
    private final Map<Path, Cluster> clusters = new HashMap<>();

    private Project(Path folder) {

        absoluteFolder = folder.toAbsolutePath().normalize();
    }

    public static Project read(Path file) {
        Project project = new Project(file.resolveSibling(""));
        YamlTree.documents(TextFile.read(file), file.toString()).forEach(project::add);
        return project;
    }

    public boolean excludes(Path path) {
        if (excluded.isEmpty()) {
            return false;
        }
        Path inside = relative(path);
        return excluded.stream().anyMatch(glob -> glob.matches(inside));
    }

    /** Every entry that matches the file, with later ones laid over earlier ones. */
    public Scope scopeOf(Path file) {
        Scope scope = Scope.EMPTY;
        if (!entries.isEmpty()) {
            Path inside = relative(file);
            for (Entry entry : entries) {
                scope = entry.glob().matches(inside) ? scope.under(entry.scope()) : scope;
            }
        }
        return scope;
    }

    /** Every rule id that an entry ignores, with its reason. */
    public List<Map.Entry<String, Value>> ignores() {
        return entries.stream()
                .flatMap(entry -> entry.scope().ignores().entrySet().stream())
                .toList();
    }

    private Path relative(Path path) {
        return absoluteFolder.relativize(path.toAbsolutePath().normalize());
    }

    private void add(Node document) {
        Node rules = document.asMapping().get("rules");
        if (rules != null) {
            throw rules.problem("cannot be named in a project file, since rules are code; use --rules");
        }
        Fields project = new Fields(document, KEYS);
        for (Node glob : project.list("exclude")) {
            excluded.add(glob(glob.asText(), glob.origin()));
        }
        project.get("paths")
                .map(Node::asMapping)
                .orElse(Map.of())
                .forEach((glob, entry) -> entries.add(new Entry(glob(glob, entry.origin()), scope(entry))));
    }

    /** As in .gitignore, a leading slash stands for the file's own folder. */
    private static Glob glob(String pattern, Origin origin) {
        return new Glob(pattern.startsWith("/") ? "." + pattern : pattern, origin);
    }

    private Scope scope(Node node) {
        Fields entry = new Fields(node, ENTRY_KEYS);
        return new Scope(
                entry.get("cluster").map(this::cluster),
                entry.get("manager").map(WrittenFor::read),
                entry.get("labels").map(Scalars::labels).orElse(Map.of()),
                entry.get("variables").map(Scalars::labels).orElse(Map.of()),
                entry.get("pin").map(pins -> Exemptions.pins(pins, Set.of())).orElse(Set.of()),
                entry.get("ignore").map(Exemptions::ignores).orElse(Map.of()));
    }

    private Cluster cluster(Node node) {
        if (node.is(Node.Kind.MAPPING)) {
            return ClusterReader.read(node);
        }
        try {
            return clusters.computeIfAbsent(Scalars.path(node), ClusterFile::read);
        } catch (ProblemException problem) {
            throw problem.origin().line() > 0 ? problem : node.problem("names " + problem.getMessage());
        }
    }
}
