package sparkfit.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import sparkfit.Installation;
import sparkfit.facts.ProblemException;

/** The {@code sparkfit} command. */
@Command(
        name = "sparkfit",
        description = "Checks a Spark job's executor settings against its cluster, and corrects them.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        usageHelpWidth = 110,
        sortOptions = false)
public final class Main {
    static final int CLEAN = 0;
    static final int FOUND = 1;
    static final int PROBLEM = 2;

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(run(
                arguments,
                new Console(
                        new FileOutputStream(FileDescriptor.out),
                        new FileOutputStream(FileDescriptor.err),
                        System.getenv(),
                        Console.onTerminal())));
    }

    /** Runs one command and returns its exit code. */
    public static int run(String[] arguments, Console console) {
        CommandLine command = new CommandLine(new Main())
                .addSubcommand(new AdviseCommand(console))
                .addSubcommand(RulesCommand.withSubcommands(console))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOut(console.outWriter())
                .setErr(console.errWriter())
                .setParameterExceptionHandler((mistake, unused) -> usage(mistake, console))
                .setExecutionExceptionHandler((failure, unused, parsed) -> problem(failure, console));
        return command.execute(arguments);
    }

    private static int usage(ParameterException mistake, Console console) {
        console.error(mistake.getMessage() + " (see "
                + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help)");
        return PROBLEM;
    }

    private static int problem(Exception failure, Console console) {
        console.error(
                failure instanceof ProblemException
                        ? String.valueOf(failure.getMessage())
                        : "internal error: " + failure);
        return PROBLEM;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"sparkfit " + Installation.version()};
        }
    }
}
