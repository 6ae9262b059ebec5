package sparkfit.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import sparkfit.Advisor;

/** The options that say which rules run. Rules are code, so they come only from folders that the user names. */
final class RuleOptions {
    @Option(
            names = "--rules",
            paramLabel = "DIR",
            description = "Add a folder of rules; repeatable. SPARKFIT_RULES lists more.")
    List<Path> folders = new ArrayList<>();

    @Option(names = "--policy", paramLabel = "FILE", description = "Override thresholds and severities; repeatable.")
    List<Path> policies = new ArrayList<>();

    Advisor.Builder builder(Console console) {
        Advisor.Builder builder = Advisor.builder();
        for (String folder :
                console.environment().getOrDefault("SPARKFIT_RULES", "").split(File.pathSeparator, -1)) {
            if (!folder.isEmpty()) {
                builder.rules(Path.of(folder));
            }
        }
        folders.forEach(builder::rules);
        policies.forEach(builder::policy);
        return builder;
    }
}
