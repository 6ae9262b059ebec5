package sparkfit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sparkfit.cli.Repository.CLUSTER;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sparkfit.Fuzz;

/** A marker that is planted in any value but a sizing figure reaches no output. */
class HiddenValuesTest {
    private static final String MARKER = "tulip";

    /** None holds a quote or a word that gives a secret away. */
    private static final List<String> VALUES = List.of(
            "tulip",
            "7tulip",
            "dapiTULIP03==",
            "8g tulip",
            "scott/tulip@db:1521/orcl",
            "https://tulip@host/1",
            "yarn-tulip",
            "spark://me:tulip@host:7077",
            "-Xmx4g -Ddb=tulip",
            "-Dspark.pin=tulip -Xms1g",
            "$(curl -u me:tulip host)",
            "${PIN:-tulip}",
            "a=1;b=tulip,c=[tulip]",
            "*tulip",
            "!tulip",
            "&tulip: [");

    private static final List<String> KEYS = List.of(
            "spark.acme.pin",
            "spark.master",
            "spark.submit.deployMode",
            "spark.yarn.queue",
            "spark.executor.memoryOverhead",
            "spark.executor.memoryOverhed",
            "spark.yarn.executor.memoryOverhead",
            "spark.memory.offHeap.size",
            "spark.dynamicAllocation.maxExecutors",
            "spark.storage.memoryFraction",
            "spark.executor.extraJavaOptions",
            "spark.driver.extraJavaOptions",
            "spark.yarn.executor.nodeLabelExpression");

    /** A file's name and its text, with room for a key and a value. */
    private static final List<List<String>> FILES = List.of(
            List.of(
                    "a.sh",
                    "spark-submit --conf 'KEY=VALUE' --executor-cores 16 --executor-memory 60g a.jar 'VALUE'\n"),
            List.of(
                    "b.sh",
                    "X='VALUE'\nspark-submit --executor-cores 16 \\\n --conf \"KEY=VALUE\" \"-pVALUE\" a.jar\n"),
            List.of("c.sh", "spark-submit --executor-cores 16 '--pin VALUE' --driver-memory \"VALUE\" a.jar\n"),
            List.of("d.properties", "spark.executor.cores=16\nKEY=VALUE\nspark.executor.memory=60g\n"),
            List.of("e.yaml", "job: {conf: {spark.executor.cores: 16, KEY: 'VALUE', spark.executor.memory: 60g}}\n"),
            List.of("f.yaml", "job:\n  conf:\n    spark.executor.cores: 16\n    KEY: VALUE\n"),
            List.of("g.yaml", "cluster: {nodes: {count: 2, cores: 'VALUE'}}\njob: {conf: {KEY: 'VALUE'}}\n"),
            List.of(
                    "h.json",
                    "{\"file\":\"a.jar\",\"executorCores\":16,\"executorMemory\":\"60g\",\"args\":[\"VALUE\"],"
                            + "\"conf\":{\"KEY\":\"VALUE\"}}"),
            List.of("i.yaml", """
                    apiVersion: sparkoperator.k8s.io/v1beta2
                    kind: SparkApplication
                    spec:
                      sparkVersion: 'VALUE'
                      mode: 'VALUE'
                      sparkConf: {KEY: 'VALUE'}
                      executor: {cores: 16, memory: 60g, nodeSelector: {pool: 'VALUE'}, javaOptions: 'VALUE'}
                    """));

    private static final String QUOTING_RULE = """
            package acme
            import sparkfit.facts.*
            global sparkfit.facts.Report report
            rule "Quote every setting"
                @id("acme-quote")
            when
                $setting : Setting(key != "spark.acme.copy")
            then
                report.finding($setting.key(), "It is " + $setting.value() + ", as in {}.", $setting);
            end
            """;

    @TempDir
    Path folder;

    @Test
    void noOutputShowsAPlantedValue() throws Exception {
        Repository repository = new Repository(folder);
        Path yarn = repository.write("yarn.yaml", """
                cluster: {nodes: {count: 6, cores: 16, memory: 64g, labels: {partition: batch}}}
                """);
        Path pods = repository.write("pods.yaml", """
                cluster: {manager: kubernetes, nodes: {count: 6, cores: 16, memory: 64g, labels: {pool: batch}}}
                """);
        Random random = Fuzz.random();
        StringBuilder all = new StringBuilder();
        for (int round = 0; round < Fuzz.rounds(90); round++) {
            List<String> form = FILES.get(round % FILES.size());
            String text = form.get(1).replace("KEY", any(KEYS, random)).replace("VALUE", any(VALUES, random));
            Path file = repository.write("jobs/" + round + form.get(0), text);
            Path cluster = text.contains("SparkApplication") ? pods : yarn;
            for (String format : List.of("text", "json", "conf", "submit", "html")) {
                all.append(shown(text, "advise", file, "--cluster", cluster, "--trace", "--format", format));
            }
            all.append(shown(text, "fix", file, "--cluster", cluster, "--diff"));
        }
        Path rules = repository.write("rules/quote.drl", QUOTING_RULE).getParent();
        Path jobs = folder.resolve("jobs");
        Path baseline = folder.resolve("baseline.json");
        for (String format : List.of("text", "json", "sarif", "junit", "csv", "html")) {
            all.append(shown(format, "audit", jobs, "--cluster", yarn, "--rules", rules, "--format", format));
        }
        shown("baseline", "audit", jobs, "--cluster", yarn, "--write-baseline", baseline);

        assertThat(Files.readString(baseline)).doesNotContainIgnoringCase(MARKER);
        assertThat(List.of("It is <hidden>", "invalid-setting", "@@ -")).allMatch(part -> all.indexOf(part) >= 0);
    }

    @Test
    void fixTakesTheHeapOutOfJavaOptionsThatItDoesNotShow() {
        Repository repository = new Repository(folder);
        Path cluster = repository.write("cluster.yaml", CLUSTER);
        Path file = repository.write(
                "job.sh", "spark-submit --conf 'spark.executor.extraJavaOptions=-Xmx4g -Ddb=tulip' a.jar\n");

        assertThat(shown("fix", "fix", file, "--cluster", cluster)).contains("-Xmx4g <hidden>");
        assertThat(file).content().contains("'spark.executor.extraJavaOptions=-Ddb=tulip'");
    }

    private static String shown(String about, Object... arguments) {
        Run run = Run.of(arguments);
        List<String> leaks = new ArrayList<>((run.out() + run.err()).lines().toList());
        leaks.removeIf(line -> !line.matches("(?i).*(" + MARKER + "|internal error).*"));
        assertThat(leaks).as(about).isEmpty();
        return run.out() + run.err();
    }

    private static String any(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
