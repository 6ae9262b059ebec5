package sparkfit.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Option;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** The option that gives values to the variables of scripts and templates. */
final class VariableOptions {
    @Option(
            names = "--var",
            paramLabel = "NAME=VALUE",
            description = "The value of a variable that a file does not set; repeatable.")
    List<String> pairs = new ArrayList<>();

    Map<String, String> values() {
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
