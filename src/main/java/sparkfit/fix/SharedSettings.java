package sparkfit.fix;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import sparkfit.facts.Form;
import sparkfit.facts.Job;
import sparkfit.facts.ProblemException;
import sparkfit.input.JobFiles;
import sparkfit.input.NotReadException;
import sparkfit.input.job.Described;
import sparkfit.input.job.FileName;

/**
 * Among files that are fixed together, finds the properties files that another job reads beneath sizes of its own. Wider
 * executors there would share that job's heap among more tasks.
 */
public final class SharedSettings {
    private final Map<Path, String> readers = new HashMap<>();

    public SharedSettings(List<Path> files, Function<Path, Map<String, String>> variables) {
        if (files.size() > 1
                && files.stream().anyMatch(file -> FileName.of(file.toString()).kind() == FileName.Kind.PROPERTIES)) {
            files.forEach(file -> jobsIn(file, variables.apply(file)).forEach(each -> note(each.job())));
        }
    }

    /** The file's jobs, with their executors held if another job builds on them. */
    public List<Described> protect(Path file, List<Described> jobs) {
        String reader = readers.get(real(file.toString()));
        if (reader == null) {
            return jobs;
        }
        String reason = reader + " takes only some of its sizes from this file";
        return jobs.stream()
                .map(each -> each.with(each.job().holding(Form.SHAPE_KEYS, reason)))
                .toList();
    }

    private void note(Job job) {
        Set<String> sizingFiles = new HashSet<>();
        Set<String> includedFiles = new HashSet<>();
        job.conf().forEach((key, value) -> {
            includedFiles.add(value.origin().file());
            if (Form.SHAPE_KEYS.contains(key)) {
                sizingFiles.add(value.origin().file());
            }
        });
        includedFiles.remove(job.origin().file());
        includedFiles.removeIf(file -> Set.of(file).containsAll(sizingFiles));
        includedFiles.forEach(
                file -> readers.putIfAbsent(real(file), job.origin().file()));
    }

    private static Path real(String file) {
        try {
            return Path.of(file).toRealPath();
        } catch (IOException noRealFile) {
            return Path.of(file);
        }
    }

    private static List<Described> jobsIn(Path file, Map<String, String> variables) {
        try {
            return JobFiles.read(file, variables);
        } catch (ProblemException | NotReadException reportedInItsTurn) {
            return List.of();
        }
    }
}
