package sparkfit.cli;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Declares a command's options and parameters. Each declaration returns a supplier of the parsed value. Picocli's
 * annotations are not used, since reading them takes longer than starting the JVM.
 */
final class CommandSyntax {
    private static final int HELP_WIDTH = 110;

    private final CommandSpec spec;

    /** A command that does something. */
    CommandSyntax(String name, String description, Callable<Integer> action) {
        this(CommandSpec.wrapWithoutInspection(action), name, description);
    }

    /** A command that only groups others. */
    CommandSyntax(String name, String description) {
        this(CommandSpec.create(), name, description);
    }

    private CommandSyntax(CommandSpec spec, String name, String description) {
        this.spec = spec;
        spec.name(name)
                .usageMessage()
                .description(description)
                .width(HELP_WIDTH)
                .sortOptions(false);
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    }

    CommandSpec spec() {
        return spec;
    }

    CommandSyntax subcommand(CommandSyntax command) {
        spec.addSubcommand(command.spec.name(), command.spec);
        return this;
    }

    CommandSyntax version(Supplier<String> version) {
        spec.versionProvider(() -> new String[] {version.get()});
        spec.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
        return this;
    }

    BooleanSupplier flag(String name, String description) {
        ArgSpec flag = add(OptionSpec.builder(name).type(boolean.class).description(description));
        return () -> Boolean.TRUE.equals(flag.getValue());
    }

    <T> Supplier<Optional<T>> option(String name, String label, Class<T> type, String description) {
        return one(add(OptionSpec.builder(name).paramLabel(label).type(type).description(description)), type);
    }

    <T> Supplier<List<T>> repeatable(String name, String label, Class<T> type, String description) {
        OptionSpec.Builder option = OptionSpec.builder(name).paramLabel(label).description(description);
        return many(add(option.type(List.class).auxiliaryTypes(type)));
    }

    <T> Supplier<T> parameter(String label, Class<T> type, String description) {
        Supplier<Optional<T>> value =
                one(add(positional(label, "1", description).type(type)), type);
        return () -> value.get().orElseThrow();
    }

    <T> Supplier<Optional<T>> optionalParameter(String label, Class<T> type, String description) {
        return one(add(positional(label, "0..1", description).type(type)), type);
    }

    /** One or more, as the command's only parameter. */
    <T> Supplier<List<T>> parameters(String label, Class<T> type, String description) {
        return many(add(positional(label, "1..*", description)
                .index("0..*")
                .type(List.class)
                .auxiliaryTypes(type)));
    }

    private PositionalParamSpec.Builder positional(String label, String arity, String description) {
        return PositionalParamSpec.builder()
                .index(String.valueOf(spec.positionalParameters().size()))
                .paramLabel(label)
                .arity(arity)
                .required(!arity.startsWith("0"))
                .description(description);
    }

    private ArgSpec add(OptionSpec.Builder builder) {
        OptionSpec option = builder.build();
        spec.addOption(option);
        return option;
    }

    private ArgSpec add(PositionalParamSpec.Builder builder) {
        PositionalParamSpec parameter = builder.build();
        spec.addPositional(parameter);
        return parameter;
    }

    private static <T> Supplier<Optional<T>> one(ArgSpec argument, Class<T> type) {
        return () -> Optional.ofNullable(type.cast(argument.getValue()));
    }

    private static <T> Supplier<List<T>> many(ArgSpec argument) {
        return () -> Objects.requireNonNullElse(argument.<List<T>>getValue(), List.of());
    }
}
