package sparkfit.input.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sparkfit.facts.Origin;

/** The globs of {@code --exclude}. Each may start from the current folder, from the searched one, or as a path was typed. */
public final class Exclusions {
    private final Path here = Path.of("").toAbsolutePath();
    private final List<Glob> globs = new ArrayList<>();

    public void add(String glob) {
        globs.add(new Glob(glob, Origin.NOWHERE));
    }

    /** {@code root} is the folder in which the path was found, or the path itself if it was named. */
    public boolean cover(Path root, Path path) {
        if (globs.isEmpty()) {
            return false;
        }
        Path absolute = here.resolve(path).normalize();
        Path inside = root.relativize(path);
        Path fromHere = absolute.startsWith(here) ? here.relativize(absolute) : path;
        return globs.stream()
                .anyMatch(glob -> glob.matches(inside)
                        || (glob.anchored() && (glob.matches(fromHere) || glob.matches(absolute)))
                        || (path.equals(root) && !Files.isDirectory(root) && glob.matches(fromHere)));
    }
}
