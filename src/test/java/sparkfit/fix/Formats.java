package sparkfit.fix;

import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** One job's settings, written in every format. */
public enum Formats {
    SCRIPT("run.sh"),
    VARIABLES("run.sh"),
    ARRAY("run.sh"),
    GCLOUD("run.sh"),
    PROPERTIES("job.conf"),
    DESCRIPTION("job.yaml"),
    KUBEFLOW("app.yaml"),
    APACHE("app.yaml"),
    EMR_STEP("steps.json"),
    EMR_ON_EKS("run.json"),
    DATAPROC("job.yaml"),
    LIVY("batch.json");

    private static final Map<String, String> FLAGS = Map.of(
            "spark.executor.instances",
            "--num-executors",
            "spark.executor.cores",
            "--executor-cores",
            "spark.executor.memory",
            "--executor-memory");
    private static final Map<String, String> LIVY_FIELDS = Map.of(
            "spark.executor.instances",
            "numExecutors",
            "spark.executor.cores",
            "executorCores",
            "spark.executor.memory",
            "executorMemory");

    private final String file;

    Formats(String file) {
        this.file = file;
    }

    public String file() {
        return file;
    }

    public String manager() {
        return this == KUBEFLOW || this == APACHE || this == EMR_ON_EKS ? "kubernetes" : "yarn";
    }

    public String write(Map<String, String> conf) {
        BiFunction<String, String, String> option =
                (key, value) -> FLAGS.containsKey(key) ? FLAGS.get(key) + " " + value : "--conf " + key + "=" + value;
        return switch (this) {
            case SCRIPT ->
                "#!/bin/sh\n# nightly \uD83C\uDF19\nspark-submit \\\n"
                        + each(conf, (key, value) -> "  " + option.apply(key, value) + " \\\n", "")
                        + "  app.jar --day 1\n";
            case VARIABLES ->
                each(conf, (key, value) -> key.replace('.', '_') + "='" + value + "' # why\n", "") + "spark-submit "
                        + each(conf, (key, value) -> option.apply(key, "\"$" + key.replace('.', '_') + "\""), " ")
                        + " app.jar";
            case ARRAY ->
                "OPTIONS=(\n" + each(conf, (key, value) -> "\t" + option.apply(key, value) + "\n", "")
                        + ")\nspark-submit \"${OPTIONS[@]}\" app.jar\n";
            case GCLOUD ->
                "gcloud dataproc jobs submit spark --jar app.jar \\\n  --properties='"
                        + each(conf, (key, value) -> key + "=" + value, ",") + "'\n";
            case PROPERTIES -> "# nightly\n" + each(conf, (key, value) -> key + " = " + value, "\n");
            case DESCRIPTION ->
                "job:\n  name: nightly \uD83C\uDF19\n  conf: {" + each(conf, (key, value) -> key + ": " + value, ", ")
                        + "} # why\n";
            case KUBEFLOW ->
                "apiVersion: sparkoperator.k8s.io/v1beta2\nkind: SparkApplication\nspec:\n  type: Scala\n  sparkConf:\n    spark.ui.port: \"4040\"\n"
                        + each(
                                conf,
                                (key, value) -> FLAGS.containsKey(key) ? "" : "    " + key + ": \"" + value + "\"\n",
                                "")
                        + "  executor:\n"
                        + each(
                                conf,
                                (key, value) -> FLAGS.containsKey(key)
                                        ? "    " + key.substring("spark.executor.".length()) + ": " + value + " # why\n"
                                        : "",
                                "")
                        + "    labels:\n      team: data\n";
            case APACHE ->
                "apiVersion: spark.apache.org/v1\nkind: SparkApplication\nspec:\n  sparkConf:\n"
                        + each(conf, (key, value) -> "    \"" + key + "\": \"" + value + "\"\n", "");
            case EMR_STEP ->
                "[{\n  \"Type\": \"Spark\",\n  \"Args\": [\n"
                        + each(
                                conf,
                                (key, value) ->
                                        "    \"" + option.apply(key, value).replace(" ", "\", \"") + "\",\n",
                                "")
                        + "    \"app.jar\"\n  ]\n}]\n";
            case EMR_ON_EKS ->
                "{\"jobDriver\": {\"sparkSubmitJobDriver\": {\n  \"entryPoint\": \"app.jar\",\n  \"sparkSubmitParameters\": \""
                        + each(conf, (key, value) -> "--conf " + key + "=" + value, " ") + "\"\n}}}\n";
            case DATAPROC ->
                "sparkJob:\n  mainClass: App\n  properties:\n"
                        + each(conf, (key, value) -> "    " + key + ": '" + value + "'\n", "") + "stepId: nightly\n";
            case LIVY ->
                "{\n\t\"file\": \"app.jar\",\n"
                        + each(
                                conf,
                                (key, value) -> LIVY_FIELDS.containsKey(key)
                                        ? "\t\"" + LIVY_FIELDS.get(key) + "\": "
                                                + (value.matches("\\d+") ? value : '"' + value + '"') + ",\n"
                                        : "",
                                "")
                        + "\t\"conf\": {\n"
                        + each(
                                conf,
                                (key, value) ->
                                        LIVY_FIELDS.containsKey(key) ? "" : "\t\t\"" + key + "\": \"" + value + "\",\n",
                                "")
                        + "\t\t\"spark.ui.port\": \"4040\"\n\t}\n}\n";
        };
    }

    private static String each(Map<String, String> conf, BiFunction<String, String, String> entry, String separator) {
        return conf.entrySet().stream()
                .map(pair -> entry.apply(pair.getKey(), pair.getValue()))
                .collect(Collectors.joining(separator));
    }
}
