package sparkfit.cli;

/** One of sparkfit's commands. Its fields declare its options on {@link #syntax}, and hold their values once parsed. */
abstract class Command {
    final Console console;
    final CommandSyntax syntax;

    Command(Console console, String name, String description) {
        this.console = console;
        syntax = new CommandSyntax(name, description, this::run);
    }

    /** Returns the exit code. */
    abstract int run();
}
