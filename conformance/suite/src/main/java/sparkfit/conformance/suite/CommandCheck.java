package sparkfit.conformance.suite;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sparkfit.conformance.model.Arguments;
import sparkfit.conformance.model.Wire;

/** Compares what sparkfit reads from a script with what bash and spark-submit's own parser make of it. */
final class CommandCheck {
    /** Stands in for spark-submit, and prints the words of each call on one line. */
    private static final String RECORDER = "spark-submit() { printf '%s\\037' \"$@\"; echo; }; . \"$0\"";

    /** Keeps a script below sparkfit's limit. */
    private static final int CALLS_PER_SCRIPT = 500;

    private CommandCheck() {}

    /** One line for each command that a release of Spark reads differently. */
    static List<String> disagreements(Workspace workspace, Dice dice, int commands) throws IOException {
        Path folder = Files.createDirectories(workspace.output().resolve("commands"));
        Commands writer = new Commands(dice, folder);
        List<Arguments> calls = new ArrayList<>();
        List<Map<String, String>> readings = new ArrayList<>();
        for (int first = 0; first < commands; first += CALLS_PER_SCRIPT) {
            StringBuilder text = new StringBuilder();
            for (int call = first; call < Math.min(commands, first + CALLS_PER_SCRIPT); call++) {
                text.append(writer.call("call-" + call));
            }
            String script = Files.writeString(folder.resolve("from-" + first + ".sh"), text)
                    .toString();
            output("bash", "-c", RECORDER, script)
                    .lines()
                    .forEach(line -> calls.add(new Arguments(List.of(line.split("\037")))));
            String report =
                    output(workspace.root().resolve("bin/sparkfit").toString(), "advise", script, "--format", "json");
            Wire.JSON.readTree(report).required("jobs").forEach(job -> readings.add(reading(job)));
        }
        if (calls.size() != commands || readings.size() != commands) {
            return List.of(
                    "of " + commands + " commands, bash ran " + calls.size() + " and sparkfit read " + readings.size());
        }
        List<String> disagreements = new ArrayList<>();
        for (Release release : Release.values()) {
            try (Oracle spark = new Oracle(workspace, release.module, "sparkfit.conformance.spark.ArgumentsOracle")) {
                for (int call = 0; call < commands; call++) {
                    Map<String, String> real = drawnKeys(spark.ask(calls.get(call), JsonNode.class));
                    if (!real.equals(readings.get(call))) {
                        disagreements.add(calls.get(call).words() + ": Spark " + release.version + " reads " + real
                                + ", sparkfit " + readings.get(call));
                    }
                }
            }
        }
        return disagreements;
    }

    /** The settings before correction. */
    private static Map<String, String> reading(JsonNode job) {
        Map<String, String> conf = drawnKeys(job.required("conf"));
        for (JsonNode change : job.required("changes")) {
            conf.compute(
                    change.required("key").asText(),
                    (key, corrected) -> change.required("from").textValue());
        }
        return conf;
    }

    private static Map<String, String> drawnKeys(JsonNode settings) {
        Map<String, String> conf = new TreeMap<>();
        Commands.FLAGS.keySet().stream()
                .filter(settings::has)
                .forEach(key -> conf.put(key, settings.get(key).asText()));
        return conf;
    }

    private static String output(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().keySet().removeAll(List.of("SPARKFIT_RULES", "UNSET", "BASH_ENV"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(command[0] + " exited with " + process.exitValue());
        }
        return output;
    }
}
