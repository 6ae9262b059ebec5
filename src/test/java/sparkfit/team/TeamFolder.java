package sparkfit.team;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import sparkfit.Advisor;
import sparkfit.engine.Advice;
import sparkfit.input.description.Description;

/** A team's folder of rules for a test. The header takes five lines, so the first rule starts on line 6. */
record TeamFolder(Path path) {
    static final String HEADER = """
            package acme
            import sparkfit.facts.*
            global sparkfit.facts.Report report
            global sparkfit.facts.Policy policy

            """;

    /** Each node offers 15 cores and 63g. */
    static final String CLUSTER = "cluster: {nodes: {count: 6, cores: 16, memory: 64g}}\n";

    /** The worked example, which the built-in rules leave alone. */
    static final String SOUND_CONF = "spark.executor.instances: 17, spark.executor.cores: 5,"
            + " spark.executor.memory: 19g, spark.executor.memoryOverhead: 2g";

    static final String SOUND_JOB = "{conf: {" + SOUND_CONF + "}}";

    /** A rule of seven lines, with its condition on the fourth and its action on the sixth. */
    static String rule(String id, String when, String then) {
        return "rule \"%s\"\n  @id(\"%s\")\nwhen\n  %s\nthen\n  %s\nend\n".formatted(id, id, when, then);
    }

    static String limit(String id, String condition) {
        return rule(id, "$shape : Shape(" + condition + ")", "report.against($shape, \"over the limit\");");
    }

    TeamFolder rules(String... rules) throws IOException {
        return file("rules.drl", HEADER + String.join("", rules));
    }

    TeamFolder file(String name, String text) throws IOException {
        Files.writeString(path.resolve(name), text);
        return this;
    }

    /** Adds an edited copy of a built-in file. */
    TeamFolder copy(String name, UnaryOperator<String> edit) throws IOException {
        return file(name, edit.apply(builtIn(name)));
    }

    static String builtIn(String name) throws IOException {
        return Files.readString(Path.of("rules", name));
    }

    String trace(String job) {
        return String.join("\n", advise(advisor().tracing(advice -> {}), job).trace());
    }

    Advisor advisor() {
        return Advisor.builder().rules(path).build();
    }

    /** Gives each rule a package of its own. */
    TeamFolder packages(List<String> rules) throws IOException {
        for (int index = 0; index < rules.size(); index++) {
            file(index + ".drl", HEADER.replace("acme", "acme" + index) + rules.get(index));
        }
        return this;
    }

    Advice advise(String job) {
        return advise(advisor(), job);
    }

    static Advice advise(Advisor advisor, String job) {
        return advisor.advise(
                Description.parse(CLUSTER + "job: " + job, "job.yaml").jobs().get(0));
    }
}
