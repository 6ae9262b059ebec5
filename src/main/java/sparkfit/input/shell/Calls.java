package sparkfit.input.shell;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.Strings;
import sparkfit.facts.Origin;
import sparkfit.input.job.JobDraft;
import sparkfit.input.job.JobFormat;
import sparkfit.input.submit.Launcher;
import sparkfit.input.submit.SubmitCommand;
import sparkfit.input.text.Letter;
import sparkfit.input.text.Overwrite;
import sparkfit.input.text.Slot;
import sparkfit.input.text.Source;
import sparkfit.input.text.Word;
import sparkfit.spark.Key;

/** Collects the jobs that a script's commands start. */
final class Calls {
    private static final Map<String, Key> ENVIRONMENT = Map.of(
            "SPARK_EXECUTOR_MEMORY",
            Key.HEAP,
            "SPARK_EXECUTOR_CORES",
            Key.CORES,
            "SPARK_DRIVER_MEMORY",
            Key.DRIVER_HEAP);

    private final Source source;
    private final Variables variables;
    private final Map<String, String> supplied;
    private final List<JobDraft> jobs = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();

    Calls(Source source, Variables variables, Map<String, String> supplied) {
        this.source = source;
        this.variables = variables;
        this.supplied = supplied;
    }

    List<JobDraft> jobs() {
        return jobs;
    }

    /** Reads the command whose name is the word at {@code first}, and says whether it starts a job. */
    boolean read(List<Word> words, int first, Command command, Letter start) {
        List<JobDraft> found = launch(words, first, command, start)
                .map(List::of)
                .orElseGet(() -> CloudCalls.read(words, () -> draft(start), supplied));
        // A function that is called twice alike holds one job, and an included file's jobs are its own.
        if (!found.isEmpty()
                && start.source() == source
                && seen.add(start.offset() + words.stream().map(Word::text).collect(Collectors.joining(" ")))) {
            Origin end = command.words().get(command.words().size() - 1).last().origin();
            found.forEach(job -> job.reaches(command.end().equals(Command.COMMENT) ? end.at(end.line() + 1) : end));
            jobs.addAll(found);
            JobFormat.checkCount(jobs.size(), start.origin());
        }
        return !found.isEmpty();
    }

    private Optional<JobDraft> launch(List<Word> words, int first, Command command, Letter start) {
        for (int at = first; at < words.size(); at++) {
            Optional<Launcher> launcher = launcherAt(words, at, at == first);
            if (launcher.isPresent()) {
                JobDraft job = draft(start);
                SubmitCommand submit = new SubmitCommand(words, at + 1, launcher.get(), SubmitCommand.Style.SHELL, job);
                readEnvironment(words.subList(0, at), job);
                submit.read(supplied);
                Word last = words.get(words.size() - 1);
                if (last.text().isBlank() && last.written().charAt(0) == '\\') {
                    job.flaw("\\", "A space follows the backslash, which ends the command on this line", last.origin());
                } else if (command.end().equals(Command.COMMENT)
                        && launcher.get() == Launcher.SUBMIT
                        && !submit.namesApplication()) {
                    job.flaw("#", "The comment after this line ends the command before its application", last.origin());
                }
                return submit.startsJob() ? Optional.of(job) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** Behind a wrapper such as sudo or docker, a launcher's name counts only if Spark's arguments follow it. */
    private static Optional<Launcher> launcherAt(List<Word> words, int at, boolean leads) {
        Word word = words.get(at);
        Optional<Launcher> named = word.value().indexOf(' ') < 0 || leads ? Launcher.named(word) : Optional.empty();
        if (at + 1 == words.size()) {
            return named.filter(launcher -> leads && launcher != Launcher.SUBMIT);
        }
        Word next = words.get(at + 1);
        if (named.isPresent()) {
            boolean submits = named.get() == Launcher.SUBMIT
                    && (Launcher.isApplication(next)
                            || !next.value().known()
                            || next.text().startsWith("-"));
            return named.filter(launcher -> leads || submits || Launcher.isOption(next));
        }
        return !word.value().known() && Strings.CI.contains(word.baseName(), "submit") && Launcher.isOption(next)
                ? Optional.of(Launcher.SUBMIT)
                : Optional.empty();
    }

    private void readEnvironment(List<Word> before, JobDraft job) {
        ENVIRONMENT.forEach((name, key) -> before.stream()
                .filter(word -> word.text().startsWith(name + "="))
                .map(word -> word.value().from(name.length() + 1))
                .findFirst()
                .or(() -> variables.exported(name).map(Word::value))
                .filter(value -> !value.isEmpty())
                .ifPresent(value -> job.conf()
                        .set(
                                key.id(),
                                value,
                                job.origin(),
                                new Slot(
                                        replacement -> Overwrite.of(value, replacement),
                                        Slot.fixed("it comes from " + name).removal()))));
    }

    private JobDraft draft(Letter start) {
        return new JobDraft(source.stem(), start.origin());
    }
}
