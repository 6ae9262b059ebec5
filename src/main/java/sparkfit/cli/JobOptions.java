package sparkfit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.project.Project;
import sparkfit.input.project.ProjectSearch;

/** The options that every command on jobs shares. */
final class JobOptions {
    @Mixin
    ClusterOptions cluster = new ClusterOptions();

    @Mixin
    RuleOptions rules = new RuleOptions();

    @Option(names = "--config", paramLabel = "FILE", description = "The project file (default: sparkfit.yaml).")
    @Nullable
    Path config;

    @Option(names = "--output", paramLabel = "FILE", description = "Write the results to this file.")
    @Nullable
    Path output;

    @Option(
            names = "--var",
            paramLabel = "NAME=VALUE",
            description = "The value of a variable that a file does not set; repeatable.")
    List<String> pairs = new ArrayList<>();

    Project project(List<Path> paths) {
        return ProjectSearch.of(config, paths);
    }

    Map<String, String> variables() {
        Map<String, String> values = new HashMap<>();
        for (String pair : pairs) {
            int equals = pair.indexOf('=');
            if (equals < 1) {
                throw new ProblemException(Origin.NOWHERE, "--var takes NAME=VALUE, as in --var MEM=8g");
            }
            values.put(StringUtils.stripStart(pair.substring(0, equals), "$."), pair.substring(equals + 1));
        }
        return values;
    }
}
