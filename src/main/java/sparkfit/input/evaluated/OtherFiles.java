package sparkfit.input.evaluated;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import sparkfit.facts.ProblemException;
import sparkfit.input.text.FileTree;
import sparkfit.input.text.RunCache;
import sparkfit.input.text.Source;
import sparkfit.input.text.TextFile;

/** Searches the tree around a file for another that uses it, since an edit would change that one's jobs too. */
public final class OtherFiles {
    private static final int MAX_ENTRIES = 100_000;
    private static final Set<String> INSTALLED = Set.of(".git", ".terraform", "node_modules", "site-packages");

    private final FileTree tree;
    private final Path own;
    private final List<String> endings;
    private final BiPredicate<Path, String> uses;

    private OtherFiles(Source source, List<String> endings, BiPredicate<Path, String> uses) {
        tree = FileTree.around(source);
        own = Path.of(source.file()).toAbsolutePath().normalize();
        this.endings = endings;
        this.uses = uses;
    }

    /**
     * A search that runs only when it is asked. What cannot be searched may use the file, and so may a link to it.
     *
     * @param uses tells from the absolute path and the text of a file with one of the endings
     */
    public static BooleanSupplier mayUse(Source source, List<String> endings, BiPredicate<Path, String> uses) {
        OtherFiles others = new OtherFiles(source, endings, uses);
        return () -> RunCache.get(Boolean.class, List.of(OtherFiles.class, others.own), others::search);
    }

    private boolean search() {
        List<Path> above = tree.folders();
        Deque<Path> waiting = new ArrayDeque<>();

        waiting.add(above.get(above.size() - 1).toAbsolutePath().normalize());
        for (int seen = 0; !waiting.isEmpty(); ) {
            List<Path> entries = tree.list(waiting.remove());
            seen += entries.size();
            if (seen > MAX_ENTRIES || entries.stream().anyMatch(this::isUser)) {
                return true;
            }
            entries.stream().filter(OtherFiles::isOwnFolder).forEach(waiting::add);
        }
        return false;
    }

    private static boolean isOwnFolder(Path entry) {
        return Files.isDirectory(entry)
                && !Files.isSymbolicLink(entry)
                && !INSTALLED.contains(String.valueOf(entry.getFileName()));
    }

    private boolean isUser(Path file) {
        if (endings.stream().noneMatch(file.toString()::endsWith) || !tree.hasFile(file)) {
            return false;
        }
        try {
            return (Files.exists(own) && Files.isSameFile(file, own))
                    ? Files.isSymbolicLink(file)
                    : uses.test(file, TextFile.read(file));
        } catch (IOException | ProblemException unreadable) {
            return true;
        }
    }
}
