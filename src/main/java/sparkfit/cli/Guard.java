package sparkfit.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.Strings;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import sparkfit.engine.Watchdog;
import sparkfit.eventlog.LogFiles;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.JobFiles;
import sparkfit.input.NotReadException;
import sparkfit.spark.Secrets;

/** Runs a command so that it writes over none of its inputs, and so that any failure is one line and exit code 2. */
final class Guard {
    /** What Java puts in place of the bytes that it cannot decode. */
    private static final String UNDECODED = "\uFFFD";

    private Guard() {}

    static int execute(CommandLine command, String[] arguments, Console console) {
        try {
            requireDecoded(arguments);
            ParseResult parsed = command.parseArgs(arguments);
            if (parsed.hasSubcommand()) {
                protectInputs(parsed.subcommand(), "--output", "");
                protectInputs(parsed.subcommand(), "--write-baseline", "--baseline");
            }
            int exit = Watchdog.call(
                    RuleOptions.timeLimit(console),
                    () -> command.getExecutionStrategy().execute(parsed));
            if (command.getOut().checkError()) {
                throw new ProblemException(Origin.NOWHERE, "standard output cannot be written to");
            }
            return exit;
        } catch (ParameterException mistake) {
            console.error(masked(String.valueOf(mistake.getMessage()), arguments) + " (see "
                    + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help)");
        } catch (CommandLine.ExecutionException wrapped) {
            console.error(describe(wrapped.getCause() == null ? wrapped : wrapped.getCause()));
        } catch (RuntimeException | Error failure) {
            // Left to the JVM, these would exit with 1, which stands for findings.
            console.error(describe(failure));
        }
        return Main.PROBLEM;
    }

    private static void requireDecoded(String[] arguments) {
        for (int index = 0; index < arguments.length; index++) {
            if (arguments[index].contains(UNDECODED)) {
                throw new ProblemException(
                        Origin.NOWHERE,
                        "argument " + (index + 1)
                                + " cannot be read in this locale; write it in UTF-8, and set LC_ALL=C.UTF-8");
            }
        }
    }

    private static void protectInputs(ParseResult parsed, String writer, String mayReplace) {
        OptionSpec written = parsed.matchedOption(writer);
        if (written == null) {
            return;
        }
        String target = written.stringValues().get(0);
        List<ArgSpec> others = parsed.matchedArgs().stream()
                .filter(other -> !other.equals(written) && !other.equals(parsed.matchedOption(mayReplace)))
                .filter(other -> other.paramLabel().startsWith("FILE")
                        || other.paramLabel().startsWith("PATH"))
                .toList();
        if (others.stream()
                .flatMap(other -> other.stringValues().stream())
                .anyMatch(name -> sameFile(name, target) || isInputIn(name, target))) {
            throw new ProblemException(
                    new Origin(target, 0), writer + " would write over a file that this command uses; name another");
        }
    }

    private static boolean sameFile(String one, String other) {
        try {
            Path file = Path.of(other);
            return (Files.isRegularFile(file) || Files.notExists(file)) && Files.isSameFile(Path.of(one), file);
        } catch (IOException | InvalidPathException noSuchFile) {
            return false;
        }
    }

    /** An earlier report in the folder may be replaced, but not a log or a job, even a broken one. No report is YAML. */
    private static boolean isInputIn(String folder, String target) {
        try {
            Path file = Path.of(target).toRealPath();
            String name = String.valueOf(file.getFileName());
            return Files.isRegularFile(file)
                    && file.startsWith(Path.of(folder).toRealPath())
                    && (Strings.CI.endsWithAny(name, ".yaml", ".yml")
                            || LogFiles.holdsLog(file)
                            || (JobFiles.mayHoldJobs(name)
                                    && !JobFiles.read(file, Map.of()).isEmpty()));
        } catch (IOException | InvalidPathException | NotReadException noJob) {
            return false;
        } catch (ProblemException broken) {
            return JobFiles.namedLikeJobs(target);
        }
    }

    /** A mistake quotes arguments, and those that were meant for spark-submit may hold a password. */
    private static String masked(String message, String[] arguments) {
        String masked = message;
        String flag = "";
        for (String argument : arguments) {
            String pair = argument.startsWith("-") ? argument.replaceFirst("=", ": ") : flag + ": " + argument;
            int equals = argument.contains("://") && !argument.startsWith("-") ? -1 : argument.indexOf('=');
            String value = argument.substring(equals + 1);
            if (!value.isEmpty() && !value.startsWith("--") && !Secrets.isName(pair)) {
                masked = masked.replace(value + "'", Secrets.MASK + "'");
            }
            flag = argument.startsWith("-") && equals < 0 ? argument : "";
        }
        return masked;
    }

    private static String describe(Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            return "out of memory; give Java more, as with SPARKFIT_JAVA_OPTS=-Xmx2g";
        }
        return failure instanceof ProblemException
                ? String.valueOf(failure.getMessage())
                : "internal error: " + failure;
    }
}
