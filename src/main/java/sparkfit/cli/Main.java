package sparkfit.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import sparkfit.BuiltInRules;
import sparkfit.Installation;

/** The {@code sparkfit} command. */
@Command(
        name = "sparkfit",
        description = "Checks a Spark job's executor settings against its cluster, and corrects them.",
        scope = ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        usageHelpWidth = 110,
        sortOptions = false)
public final class Main {
    static final int CLEAN = 0;
    static final int FOUND = 1;
    static final int PROBLEM = 2;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    Main() {}

    public static void main(String[] arguments) {
        BuiltInRules.preload();
        // No option takes a date or a database, and looking for their converters is slow.
        System.setProperty("picocli.converters.excludes", "java.(sql|time)..*");
        System.setProperty("picocli.disable.closures", "true");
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
        CommandLine command = new CommandLine(new Main());
        Map<String, Supplier<Object>> commands = commands(console);
        Supplier<Object> named = arguments.length == 0 ? null : commands.get(arguments[0]);
        // Reading a command's annotations takes time, so the others are left out once one is named.
        (named == null ? commands.values() : List.of(named)).forEach(each -> command.addSubcommand(each.get()));
        command.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOut(console.outWriter())
                .setErr(console.errWriter());
        return Guard.execute(command, arguments, console);
    }

    static Map<String, Supplier<Object>> commands(Console console) {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("advise", () -> new AdviseCommand(console));
        commands.put("fix", () -> new FixCommand(console));
        commands.put("audit", () -> new AuditCommand(console));
        commands.put("rules", () -> RulesCommand.withSubcommands(console));
        return commands;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"sparkfit " + Installation.version()};
        }
    }
}
