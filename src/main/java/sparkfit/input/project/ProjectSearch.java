package sparkfit.input.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** Finds the project file of some paths, so that their clusters and pins hold from any current folder. */
public final class ProjectSearch {
    private static final List<Path> NAMES = List.of(Path.of("sparkfit.yaml"), Path.of("sparkfit.yml"));

    private ProjectSearch() {}

    /** The named file; else the current folder's; else the nearest at or above the paths, within their repository. */
    public static Project of(@Nullable Path named, List<Path> paths) {
        if (named != null) {
            return Project.read(named);
        }
        for (Path name : NAMES) {
            if (Files.exists(name)) {
                return Project.read(name);
            }
        }
        Path here = Path.of("").toAbsolutePath();
        List<Path> files = paths.stream()
                .flatMap(path -> Stream.ofNullable(nearest(here.resolve(path).normalize(), here)))
                .distinct()
                .toList();
        if (files.size() > 1) {
            throw new ProblemException(
                    Origin.NOWHERE,
                    "the paths lie under both " + files.get(0) + " and " + files.get(1)
                            + "; run once for each, or name one with --config");
        }
        return files.isEmpty() ? Project.NONE : Project.read(files.get(0));
    }

    private static @Nullable Path nearest(Path path, Path here) {
        for (Path folder = path; folder != null; folder = folder.getParent()) {
            for (Path name : NAMES) {
                Path file = folder.resolve(name);
                if (Files.isRegularFile(file)) {
                    return file.startsWith(here) ? here.relativize(file) : file;
                }
            }
            if (Files.exists(folder.resolve(".git"))) {
                break;
            }
        }
        return null;
    }
}
