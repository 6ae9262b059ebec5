package sparkfit.conformance.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes random calls of spark-submit, in the ways that scripts spell them. */
final class Commands {
    /** Each key that is drawn, with its flag if it has one. */
    static final Map<String, String> FLAGS = new TreeMap<>(Map.of(
            "spark.executor.memory", "--executor-memory",
            "spark.executor.cores", "--executor-cores",
            "spark.executor.instances", "--num-executors",
            "spark.cores.max", "--total-executor-cores",
            "spark.driver.memory", "--driver-memory",
            "spark.driver.cores", "--driver-cores",
            "spark.executor.memoryOverhead", "",
            "spark.sql.shuffle.partitions", ""));

    private final Dice dice;
    private final Path folder;
    private final StringBuilder before = new StringBuilder();
    private int variables;

    Commands(Dice dice, Path folder) {
        this.dice = dice;
        this.folder = folder;
    }

    /** One call, after the assignments that it needs. */
    String call(String name) throws IOException {
        before.setLength(0);
        variables = 0;
        List<String> words = new ArrayList<>(List.of("spark-submit", "--name " + name, "--class Job"));
        for (int count = dice.between(0, 8); count > 0; count--) {
            words.add(indirect(option()));
        }
        if (dice.chance(30)) {
            words.add(dice.between(1, words.size()), "--properties-file '" + propertiesFile(name) + "'");
        }
        words.add("local:/job.jar");
        if (dice.chance(40)) {
            words.add(option());
        }
        StringBuilder call = new StringBuilder(words.get(0));
        words.stream()
                .skip(1)
                .forEach(word -> call.append(dice.oneOf(" ", "  ", "\t", " \\\n  ", "\\\n "))
                        .append(word));
        return before.toString() + call + dice.oneOf("", " # --executor-cores 99", " 2>&1", ";") + "\n";
    }

    private String option() {
        if (dice.chance(20)) {
            return dice.oneOf(
                    "--supervise",
                    "--queue --executor-cores",
                    "--archives local:/env.tgz#env",
                    "--conf spark.x=--num-executors=7");
        }
        String key = dice.pick(List.copyOf(FLAGS.keySet()));
        String flag = FLAGS.get(key);
        return !flag.isEmpty() && dice.chance(50)
                ? flag + dice.oneOf(" ", "=") + spelt(value(key))
                : dice.oneOf("--conf ", "--conf=", "-c ") + key + "=" + spelt(value(key));
    }

    private String value(String key) {
        return key.contains("memory") ? dice.between(1, 24) + dice.oneOf("g", "G", "000m") : "" + dice.between(1, 24);
    }

    private String spelt(String value) {
        String name = "V" + variables++;
        before.append(dice.oneOf("", "export ")).append(name + "=" + dice.oneOf(value, "'" + value + "'") + "\n");
        return dice.oneOf(
                value,
                value,
                "'" + value + "'",
                '"' + value + '"',
                "\\" + value,
                "$" + name,
                "\"${" + name + "}\"",
                "${" + name + ":-1}",
                "${UNSET:-" + value + "}",
                value.matches("\\d+") ? "$((" + name + " * 2 - " + value + "))" : value);
    }

    /** The option itself, or a string or array that holds it. */
    private String indirect(String option) {
        String name = "V" + variables++;
        if (dice.chance(15)) {
            before.append(name + "=(" + option + ")\n");
            return "\"${" + name + "[@]}\"";
        }
        if (dice.chance(15) && !option.matches(".*['\"\\\\].*")) {
            before.append(name + "=\n" + name + "+=\" " + option + "\"\n");
            return "$" + name;
        }
        return option;
    }

    private Path propertiesFile(String name) throws IOException {
        StringBuilder text = new StringBuilder("# spark.executor.cores 99\n");
        for (int count = dice.between(0, 5); count > 0; count--) {
            String key = dice.pick(List.copyOf(FLAGS.keySet()));
            text.append(key
                    + dice.oneOf(" ", "=", " = ", ":", "\t", " \\\n   ")
                    + value(key)
                    + dice.oneOf("\n", " \n", "\r\n"));
        }
        return Files.writeString(folder.resolve(name + ".conf"), text);
    }
}
