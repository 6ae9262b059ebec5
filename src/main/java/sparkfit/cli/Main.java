package sparkfit.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;
import sparkfit.Installation;

/** The {@code sparkfit} command. */
public final class Main {
    static final int CLEAN = 0;
    static final int FOUND = 1;
    static final int PROBLEM = 2;

    private Main() {}

    public static void main(String[] arguments) {
        // No option takes a date or a database, and looking for their converters is slow.
        System.setProperty("picocli.converters.excludes", "java.(sql|time)..*");
        System.setProperty("picocli.disable.closures", "true");
        System.exit(run(
                arguments,
                new Console(
                        System.in,
                        new FileOutputStream(FileDescriptor.out),
                        new FileOutputStream(FileDescriptor.err),
                        System.getenv(),
                        Console.onTerminal())));
    }

    /** Runs one command and returns its exit code. */
    public static int run(String[] arguments, Console console) {
        CommandLine command = commandLine(arguments.length == 0 ? "" : arguments[0], console)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOut(console.outWriter())
                .setErr(console.errWriter());
        return Guard.execute(command, arguments, console);
    }

    /** Declaring a command takes time, so the others are left out once one is named. */
    static CommandLine commandLine(String named, Console console) {
        Map<String, Supplier<CommandSyntax>> commands = new LinkedHashMap<>();
        commands.put("advise", () -> new AdviseCommand(console).syntax);
        commands.put("fix", () -> new FixCommand(console).syntax);
        commands.put("audit", () -> new AuditCommand(console).syntax);
        commands.put("rules", () -> RulesCommand.syntax(console));
        if (commands.containsKey(named)) {
            commands.keySet().retainAll(List.of(named));
        }
        CommandSyntax root = new CommandSyntax(
                        "sparkfit", "Checks a Spark job's executor settings against its cluster, and corrects them.")
                .version(() -> "sparkfit " + Installation.version());
        commands.values().forEach(command -> root.subcommand(command.get()));
        return new CommandLine(root.spec());
    }
}
