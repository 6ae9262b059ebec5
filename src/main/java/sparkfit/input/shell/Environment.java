package sparkfit.input.shell;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import sparkfit.facts.Origin;
import sparkfit.facts.Value;
import sparkfit.input.job.JobDraft;
import sparkfit.input.text.EditSite;
import sparkfit.input.text.FreeText;
import sparkfit.input.text.Source;
import sparkfit.input.text.Text;
import sparkfit.input.text.Word;
import sparkfit.spark.Key;

/** What spark-submit takes from the variables that a script hands to it. */
final class Environment {
    private static final Map<String, Key> SIZES = Map.of(
            "SPARK_EXECUTOR_MEMORY",
            Key.HEAP,
            "SPARK_EXECUTOR_CORES",
            Key.CORES,
            "SPARK_DRIVER_MEMORY",
            Key.DRIVER_HEAP);

    /** These files only set up a login or a Python environment, so it does no harm that they are not read. */
    private static final Pattern MACHINE_SETUP = Pattern.compile(
            "(^|/)(\\.?(bash_|z)?profile|\\.?(ba|z|k)shrc|activate|conda\\.sh|etc/environment|init\\.d/functions)$");

    /** The folders that hold the cluster's own defaults. */
    private static final Pattern USUAL_CONF_DIR =
            Pattern.compile("(/etc/spark[234]?|/usr/lib/spark|/opt/spark|\\$\\{?SPARK_HOME}?)/conf/?");

    private final Variables variables;
    private Optional<Value> missed = Optional.empty();

    Environment(Variables variables) {
        this.variables = variables;
    }

    /** Notes a sourced file that could not be read. */
    void miss(Word file) {
        if (MACHINE_SETUP.matcher(file.text()).find()) {
            variables.missedFile();
        } else {
            miss(FreeText.includedFile("source", file.value()), file.origin());
        }
    }

    /** Notes a command that may have set any variable. */
    void miss(String name, Origin at) {
        variables.missedFile();
        missed = missed.or(() -> Optional.of(new Value(name, at)));
    }

    /**
     * Sets the sizes that variables give, which options override. {@code before} are the words before the command.
     */
    void setSizes(List<Word> before, JobDraft job) {
        SIZES.forEach((name, key) -> value(name, before).ifPresent(value -> {
            EditSite editSite = EditSite.of(value, EditSite.refused("it comes from " + name));
            job.conf().set(key.id(), value, job.origin(), editSite);
        }));
    }

    /** The sizes that {@code spark-env.sh} leaves to every job. Spark exports all that the file sets. */
    Optional<JobDraft> asDefaults(Source source) {
        JobDraft defaults = new JobDraft(source.stem(), source.origin(0));
        SIZES.keySet().forEach(variables::export);
        setSizes(List.of(), defaults);
        defaults.servesManyJobs();
        return defaults.conf().values().isEmpty() ? Optional.empty() : Optional.of(defaults);
    }

    /** Tells the job of settings that reach it from places which are not read. */
    void noteUnread(List<Word> before, JobDraft job) {
        value("SPARK_CONF_DIR", before)
                .filter(folder -> !USUAL_CONF_DIR.matcher(folder).matches())
                .ifPresent(folder -> job.conf().unreadOptionsNamed("SPARK_CONF_DIR", folder.origin()));
        value("SPARK_SUBMIT_OPTS", before)
                .filter(options -> options.toString().contains("-Dspark."))
                .ifPresent(options -> job.conf().unreadOptionsNamed("SPARK_SUBMIT_OPTS", options.origin()));
        missed.ifPresent(command -> job.conf().unreadOptionsNamed(command.text(), command.origin(), SIZES.values()));
    }

    private Optional<Text> value(String name, List<Word> before) {
        return before.stream()
                .filter(word -> word.text().startsWith(name + "="))
                .map(word -> word.value().from(name.length() + 1))
                .reduce((earlier, later) -> later)
                .or(() -> variables.exported(name))
                .filter(value -> !value.isEmpty());
    }
}
