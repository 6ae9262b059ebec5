package sparkfit.audit;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sparkfit.eventlog.LogNames;
import sparkfit.facts.ProblemException;
import sparkfit.files.WholeFile;
import sparkfit.input.JobFiles;
import sparkfit.input.project.Exclusions;
import sparkfit.input.project.Project;

/** Finds each file that may hold jobs or runs once, in the order of names. Symbolic links are followed last. */
final class FileWalk {
    /** A file or rolling log to read, or a path that could not be looked at. Its name says what it may be. */
    record Found(
            Path path,
            boolean named,
            boolean mayBeLog,
            boolean mayHoldJobs,

            @Nullable ProblemException failure) {
        Found(Path path, ProblemException failure) {
            this(path, false, false, false, failure);
        }
    }

    private record Link(Path root, Path path, Path realFolder) {}

    /** Other hidden folders belong to tools, but people write these, and may submit jobs from them. */
    private static final Set<String> PIPELINE_FOLDERS =
            Set.of(".github", ".gitlab", ".circleci", ".buildkite", ".ci", ".tekton", ".azure-pipelines");

    private final Exclusions excluded;
    private final Project project;
    private final List<Found> found = new ArrayList<>();
    private final Set<Path> seen = new HashSet<>();
    private final Deque<Link> links = new ArrayDeque<>();
    private long passedOver;

    private FileWalk(Exclusions excluded, Project project) {
        this.excluded = excluded;
        this.project = project;
    }

    /** The files, and the count of those that their names alone rule out. */
    record Result(List<Found> files, long passedOver) {}

    static Result of(List<Path> roots, Exclusions excluded, Project project) {
        FileWalk walk = new FileWalk(excluded, project);
        roots.forEach(walk::root);
        while (!walk.links.isEmpty()) {
            walk.follow(walk.links.remove());
        }
        return new Result(walk.found, walk.passedOver);
    }

    private void root(Path named) {
        // After a symbolic link, ".." leads to the parent of its target, so such a path cannot be shortened.
        Path root = named.toString().contains("..") ? named : named.normalize();
        try {
            BasicFileAttributes kind = Files.readAttributes(root, BasicFileAttributes.class);
            if (isExcluded(root, root)) {
                return;
            }
            if (kind.isDirectory()) {
                folder(root, root, root.toRealPath());
            } else if (seen.add(kind.isRegularFile() ? root.toRealPath() : root)) {
                found.add(new Found(root, true, true, true, null));
            }
        } catch (IOException failure) {
            throw ProblemException.of(named, failure);
        }
    }

    private void folder(Path root, Path folder, Path real) throws IOException {
        if (!seen.add(real)) {
            return;
        }
        if (LogNames.isRollingFolder(folder)) {
            found.add(new Found(folder, false, true, false, null));
            return;
        }
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            stream.forEach(entries::add);
        } catch (DirectoryIteratorException failure) {
            throw failure.getCause();
        }
        entries.sort(null);
        for (Path entry : entries) {
            if (!isExcluded(root, entry)) {
                entry(root, entry, real);
            }
        }
    }

    private void entry(Path root, Path path, Path realFolder) {
        try {
            BasicFileAttributes kind = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            if (kind.isSymbolicLink()) {
                links.add(new Link(root, path, realFolder));
            } else {
                visit(root, path, realFolder.resolve(path.getFileName()), kind);
            }
        } catch (IOException failure) {
            found.add(new Found(path, ProblemException.of(path, failure)));
        }
    }

    private void follow(Link link) {
        try {
            Path real = link.path().toRealPath();
            // A link to a folder above it is a loop, and would also lead out of what was asked for.
            if (!link.realFolder().startsWith(real)) {
                visit(link.root(), link.path(), real, Files.readAttributes(real, BasicFileAttributes.class));
            }
        } catch (IOException failure) {
            if ((JobFiles.namedLikeJobs(name(link.path())) && pointsToJob(link.path()))
                    || LogNames.isSparks(name(link.path()))
                    || Files.isDirectory(link.path())) {
                found.add(new Found(link.path(), ProblemException.of(link.path(), failure)));
            } else {
                passedOver++;
            }
        }
    }

    private static boolean pointsToJob(Path link) {
        try {
            return JobFiles.namedLikeJobs(name(Files.readSymbolicLink(link)));
        } catch (IOException noLongerALink) {
            return true;
        }
    }

    private void visit(Path root, Path path, Path real, BasicFileAttributes kind) throws IOException {
        String name = name(path);
        if (kind.isDirectory()) {
            if (!name.startsWith(".") || PIPELINE_FOLDERS.contains(name)) {
                folder(root, path, real);
            }
            return;
        }
        Found file = new Found(path, false, LogNames.mayBeLog(name), JobFiles.mayHoldJobs(name), null);
        if (!kind.isRegularFile() || WholeFile.isLeftover(name) || !(file.mayBeLog() || file.mayHoldJobs())) {
            passedOver++;
        } else if (seen.add(real)) {
            found.add(file);
        }
    }

    private boolean isExcluded(Path root, Path path) {
        return project.excludes(path) || excluded.cover(root, path);
    }

    static String name(Path path) {
        return String.valueOf(path.getFileName());
    }
}
