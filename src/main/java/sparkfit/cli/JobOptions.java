package sparkfit.cli;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import sparkfit.Advisor;
import sparkfit.engine.Advice;
import sparkfit.facts.Cluster;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.project.Exclusions;
import sparkfit.input.project.Project;
import sparkfit.input.project.ProjectSearch;
import sparkfit.report.Terminal;

/** The options that every command on jobs shares. */
final class JobOptions {
    private final ClusterOptions cluster;
    private final RuleOptions rules;
    private final Supplier<Optional<Path>> config;
    private final Supplier<Optional<Path>> output;
    private final Supplier<List<String>> variables;
    private final Supplier<List<String>> excluded;
    private final BooleanSupplier trace;

    JobOptions(CommandSyntax syntax) {
        cluster = new ClusterOptions(syntax);
        rules = new RuleOptions(syntax);
        config =
                syntax.option("--config", "FILE", Path.class, "The project file (default: the nearest sparkfit.yaml).");
        output = syntax.option("--output", "FILE", Path.class, "Write the results to this file.");
        variables = syntax.repeatable(
                "--var", "NAME=VALUE", String.class, "The value of a variable that a file does not set; repeatable.");
        excluded = syntax.repeatable("--exclude", "GLOB", String.class, "Leave out files and folders; repeatable.");
        trace = syntax.flag("--trace", "Tell on stderr which rules fired, and why each nearer shape lost.");
    }

    Advisor advisor(Console console) {
        return rules.builder(console).build();
    }

    Advisor traced(Advisor advisor, Console console) {
        return tracer(console).map(advisor::tracing).orElse(advisor);
    }

    Optional<Consumer<Advice>> tracer(Console console) {
        return trace.getAsBoolean() ? Optional.of(advice -> tell(advice, console)) : Optional.empty();
    }

    Optional<Cluster> cluster() {
        return cluster.cluster();
    }

    Project project(List<Path> paths) {
        return ProjectSearch.of(config.get().orElse(null), paths);
    }

    @Nullable
    Path output() {
        return output.get().orElse(null);
    }

    /** Colour is only for a report that goes to the terminal. */
    Terminal style(Console console) {
        return output() == null ? console.style() : new Terminal(false);
    }

    Exclusions exclusions() {
        Exclusions exclusions = new Exclusions();
        excluded.get().forEach(exclusions::add);
        return exclusions;
    }

    /** The named files that {@code --exclude} leaves in; at least one. */
    List<Path> included(List<Path> files) {
        Exclusions exclusions = exclusions();
        List<Path> included = files.stream()
                .filter(file -> !exclusions.cover(file.normalize(), file.normalize()))
                .toList();
        if (included.isEmpty() && !files.isEmpty()) {
            throw new ProblemException(Origin.NOWHERE, "--exclude leaves out every file");
        }
        return included;
    }

    Map<String, String> variables() {
        Map<String, String> values = new HashMap<>();
        pairs(variables.get(), "--var takes NAME=VALUE, as in --var MEM=8g")
                .forEach((name, value) -> values.put(StringUtils.stripStart(name, "$."), value));
        return values;
    }

    /** Arguments of the form NAME=VALUE, in order. The last value for a name wins. */
    static Map<String, String> pairs(List<String> arguments, String usage) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (String pair : arguments) {
            int equals = pair.indexOf('=');
            if (equals < 1) {
                throw new ProblemException(Origin.NOWHERE, usage);
            }
            pairs.put(pair.substring(0, equals), pair.substring(equals + 1));
        }
        return pairs;
    }

    /** An audit's threads take turns, so that a job's lines stay together. */
    private synchronized void tell(Advice advice, Console console) {
        console.note("Trace of " + advice.job().name());
        advice.trace().forEach(console::note);
    }
}
