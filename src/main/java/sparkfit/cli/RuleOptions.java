package sparkfit.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import sparkfit.Advisor;

/** The options that say which rules run. Rules are code, so they come only from folders that the user names. */
final class RuleOptions {
    private final Supplier<List<Path>> folders;
    private final Supplier<List<Path>> policies;

    RuleOptions(Syntax syntax) {
        folders = syntax.repeatable(
                "--rules", "DIR", Path.class, "Add a folder of rules; repeatable. SPARKFIT_RULES lists more.");
        policies = syntax.repeatable("--policy", "FILE", Path.class, "Override thresholds and severities; repeatable.");
    }

    Advisor.Builder builder(Console console) {
        Advisor.Builder builder = Advisor.builder();
        for (String folder :
                console.environment().getOrDefault("SPARKFIT_RULES", "").split(File.pathSeparator, -1)) {
            if (!folder.isEmpty()) {
                builder.rules(Path.of(folder));
            }
        }
        folders.get().forEach(builder::rules);
        policies.get().forEach(builder::policy);
        return builder;
    }
}
