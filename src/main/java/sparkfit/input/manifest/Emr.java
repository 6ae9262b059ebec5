package sparkfit.input.manifest;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sparkfit.input.job.Conf;
import sparkfit.input.job.JobDraft;
import sparkfit.input.shell.ShellFormat;
import sparkfit.input.submit.Launcher;
import sparkfit.input.submit.SubmitCommand;
import sparkfit.input.text.Word;
import sparkfit.input.tree.Lookup;
import sparkfit.input.tree.Mapping;
import sparkfit.input.tree.Node;

/** EMR's configurations, steps and clusters, and the job runs of EMR on EKS and EMR Serverless. */
public final class Emr {
    private Emr() {}

    /**
     * Reads the arguments of a step, and says whether it runs Spark.
     *
     * @param sparkStep whether the step's type says so, and its arguments start with the options
     */
    public static boolean readStep(
            List<Word> words,
            boolean sparkStep,
            SubmitCommand.Style style,
            JobDraft job,
            Map<String, String> variables) {
        Optional<Launcher> launcher = words.stream().findFirst().flatMap(Launcher::named);
        if (launcher.isEmpty() && !sparkStep) {
            return false;
        }
        job.site("platform", "emr");
        new SubmitCommand(words, launcher.isPresent() ? 1 : 0, launcher.orElse(Launcher.SUBMIT), style, job)
                .read(variables);
        return true;
    }

    static boolean read(Node node, Manifest manifest) {
        if (node.is(Node.Kind.LIST)) {
            return defaults(node, node, manifest).isPresent();
        }
        return jobRun(node, manifest)
                || cluster(node, manifest)
                || step(node, manifest).isPresent();
    }

    /** A cluster's steps; with none, the cluster's own settings are the job. */
    private static boolean cluster(Node object, Manifest manifest) {
        Optional<String> release = manifest.known(object, "ReleaseLabel");
        if (Lookup.at(object, "ReleaseLabel").isEmpty()) {
            return false;
        }
        List<JobDraft> jobs = new ArrayList<>();
        Lookup.list(object, "Steps").forEach(step -> step(step, manifest).ifPresent(jobs::add));
        Optional<Node> configurations =
                Lookup.at(object, "Configurations").or(() -> Lookup.at(object, "runtimeConfiguration"));
        if (jobs.isEmpty()) {
            configurations.flatMap(list -> defaults(object, list, manifest)).ifPresent(jobs::add);
        }
        for (JobDraft job : jobs) {
            release.ifPresent(label -> job.release("emr", label));
            configurations.ifPresent(list -> job.inherit(sparkDefaults(list, manifest)));
            manifest.cluster(job, object);
        }
        return !jobs.isEmpty();
    }

    private static Optional<JobDraft> step(Node object, Manifest manifest) {
        Node step = Lookup.at(object, "HadoopJarStep")
                .or(() -> Lookup.at(object, "Config"))
                .orElse(object);
        Optional<Node> arguments = Lookup.at(step, "Args").filter(list -> list.is(Node.Kind.LIST));
        boolean sparkStep = Lookup.text(step, "Type").equalsIgnoreCase("spark");
        if (arguments.isEmpty() || !(sparkStep || Lookup.at(step, "Jar").isPresent())) {
            return Optional.empty();
        }
        JobDraft job = manifest.draft(object);
        if (!readStep(
                manifest.words(arguments.get()), sparkStep, SubmitCommand.Style.LIST, job, manifest.variables())) {
            return Optional.empty();
        }
        manifest.known(object, "Name").ifPresent(job::name);
        manifest.jobs().add(job);
        return Optional.of(job);
    }

    private static Optional<JobDraft> defaults(Node object, Node configurations, Manifest manifest) {
        return classification(configurations).map(entry -> {
            JobDraft job = manifest.add(object);
            job.site("platform", "emr");
            job.servesManyJobs();
            configurations.items().stream()
                    .filter(Emr::isSparkDefaults)
                    .forEach(each -> manifest.settings(job, each, "", "Properties"));
            return job;
        });
    }

    private static boolean jobRun(Node object, Manifest manifest) {
        Node holder = Lookup.at(object, "jobDriver").orElse(object);
        Optional<Node> onEks = Lookup.at(holder, "sparkSubmitJobDriver");
        Optional<Node> driver = onEks.or(() -> Lookup.at(holder, "sparkSubmit"))
                .filter(each -> Lookup.at(each, "entryPoint").isPresent()
                        || Lookup.at(each, "sparkSubmitParameters").isPresent());
        if (driver.isEmpty()) {
            return false;
        }
        JobDraft job = manifest.add(object);
        job.deployMode("cluster");
        if (onEks.isPresent()) {
            job.site("manager", "kubernetes");
        } else {
            job.serverless();
        }
        job.newKeysGo((key, value) -> new Mapping(driver.get())
                .add(List.of("sparkSubmitParameters"), "--conf " + key + "=" + value, Mapping.Type.STRING));
        Lookup.at(object, "configurationOverrides", "applicationConfiguration")
                .flatMap(Emr::classification)
                .ifPresent(entry -> manifest.settings(job, entry, "", "properties"));
        Lookup.at(driver.get(), "sparkSubmitParameters")
                .map(manifest::value)
                .ifPresent(line -> new SubmitCommand(
                                ShellFormat.words(line), 0, Launcher.SUBMIT, SubmitCommand.Style.SHELL, job)
                        .read(manifest.variables()));
        Lookup.at(driver.get(), "entryPoint").map(manifest::value).ifPresent(job::application);
        manifest.known(object, "name").ifPresent(job::name);
        manifest.known(object, "releaseLabel")
                .ifPresent(label -> job.release("emr", label.replaceFirst("(emr-[0-9.]+)-.*", "$1")));
        return true;
    }

    private static Conf sparkDefaults(Node configurations, Manifest manifest) {
        JobDraft defaults = manifest.draft(configurations);
        classification(configurations).ifPresent(entry -> manifest.settings(defaults, entry, "", "Properties"));
        return defaults.conf();
    }

    private static Optional<Node> classification(Node configurations) {
        return configurations.items().stream().filter(Emr::isSparkDefaults).findFirst();
    }

    private static boolean isSparkDefaults(Node entry) {
        return Lookup.text(entry, "Classification").equalsIgnoreCase("spark-defaults");
    }
}
