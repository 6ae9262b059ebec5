package sparkfit.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import sparkfit.eventlog.LogFiles;
import sparkfit.eventlog.LogNames;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.files.WholeFile;
import sparkfit.input.Generated;
import sparkfit.input.JobFiles;
import sparkfit.input.NotReadException;
import sparkfit.input.job.FileName;
import sparkfit.input.text.FilesRead;
import sparkfit.input.text.TextFile;
import sparkfit.input.tree.Outline;

/** Writes reports and baselines, and keeps them from taking the place of a user's own file. */
final class Outputs {
    private static final String REPORT = "--output";
    private static final String BASELINE = "--write-baseline";

    /** A script, or markup. */
    private static final Pattern SOURCE = Pattern.compile("#!|\\s*+<[?!a-zA-Z]");

    /** A line that starts a description, a manifest or a call, and never a line of a report. */
    private static final Pattern JOB = Pattern.compile("(?m)^((job|cluster):\\h*+($|\\{)|apiVersion:|spark-submit )");

    private Outputs() {}

    /** Writes the file unless the run has read it. An audit reads as it writes, so that is known only at the end. */
    static void write(Path file, WholeFile.Content content) {
        WholeFile.write(file, out -> {
            content.writeTo(out);
            requireUnread(file);
        });
    }

    static void requireUnread(Path file) {
        if (WholeFile.replaces(file) && FilesRead.include(file)) {
            throw refusal(file, "a file that this command uses");
        }
    }

    /** Refuses what is clear from the command line, before any work is done or any job is edited. */
    static void check(ParseResult command) {
        target(command, REPORT).ifPresent(file -> check(file, command, List.of(REPORT)));
        target(command, BASELINE).ifPresent(file -> check(file, command, List.of(BASELINE, "--baseline")));
    }

    private static Optional<Path> target(ParseResult command, String option) {
        return Optional.ofNullable(command.<Path>matchedOptionValue(option, null))
                .filter(file -> !Console.isStandardOutput(file));
    }

    /** {@code own} lists the options that may name the file, and starts with the one that writes it. */
    private static void check(Path file, ParseResult command, List<String> own) {
        boolean replaces = WholeFile.replaces(file);
        if ((replaces || Files.notExists(file))
                && command.matchedArgs().stream()
                        .filter(other -> !(other instanceof OptionSpec option && own.contains(option.longestName())))
                        .anyMatch(other -> names(other, file))) {
            throw refusal(file, "a file that this command uses");
        }
        boolean baseline = own.contains(BASELINE);
        if (replaces && Files.isReadable(file) && isUsersOwn(file, baseline, writesConf(command))) {
            throw refusal(file, "a file that is no earlier " + (baseline ? "baseline" : "report"));
        }
    }

    private static boolean names(ArgSpec argument, Path file) {
        return Strings.CS.startsWithAny(argument.paramLabel(), "FILE", "PATH")
                && argument.stringValues().stream().anyMatch(name -> isSame(name, file));
    }

    private static boolean isSame(String name, Path file) {
        try {
            Path other = Path.of(name);
            return Files.exists(file)
                    ? Files.isSameFile(other, file)
                    : other.toAbsolutePath()
                            .normalize()
                            .equals(file.toAbsolutePath().normalize());
        } catch (IOException | InvalidPathException noSuchFile) {
            return false;
        }
    }

    private static boolean writesConf(ParseResult command) {
        return command.<Object>matchedOptionValue("--format", "") == AdviseCommand.Format.CONF;
    }

    /** A report in text has no fixed form, so a file is kept only where it is plainly something else. */
    private static boolean isUsersOwn(Path link, boolean baseline, boolean conf) {
        Path file = real(link);
        TextFile.Look look = TextFile.look(file);
        String text = look.text();
        if (Generated.isBaseline(text)) {
            return !baseline;
        }
        if (text.isBlank() || Generated.isReport(text)) {
            return false;
        }
        String name = String.valueOf(file.getFileName());
        FileName.Kind kind = FileName.of(name).kind();
        boolean earlierConf = conf && kind == FileName.Kind.PROPERTIES && text.startsWith("# ");
        return Strings.CI.endsWithAny(name, ".yaml", ".yml", ".drl")
                || (kind == FileName.Kind.CODE && !Strings.CI.endsWith(name, ".xml"))
                || FileName.isProjectDocument(name)
                || look.binary()
                || SOURCE.matcher(text).lookingAt()
                || Outline.isJson(text)
                || LogFiles.holdsLog(file)
                || LogNames.isRollingFolder(file.resolveSibling(""))
                || (!earlierConf && holdsJobs(text, name));
    }

    /** A line of a report may start with a key, so only its name makes a file a properties file here. */
    private static boolean holdsJobs(String text, String name) {
        try {
            return JobFiles.namedLikeJobs(name)
                    ? !JobFiles.parse(text, name, Map.of()).isEmpty()
                    : JOB.matcher(text).find();
        } catch (NotReadException flags) {
            return !text.startsWith("--");
        } catch (ProblemException broken) {
            return true;
        }
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException failure) {
            throw ProblemException.of(file, failure);
        }
    }

    private static ProblemException refusal(Path file, String what) {
        return new ProblemException(new Origin(file.toString(), 0), "this would write over " + what + "; name another");
    }
}
