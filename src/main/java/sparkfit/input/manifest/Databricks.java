package sparkfit.input.manifest;

import java.util.List;
import java.util.Optional;
import sparkfit.input.job.JobDraft;
import sparkfit.input.submit.Launcher;
import sparkfit.input.submit.SubmitCommand;
import sparkfit.input.tree.Lookup;
import sparkfit.input.tree.Node;

/** A Databricks cluster: in a job, in a bundle or by itself. */
final class Databricks {
    private static final List<String> NAMES = List.of("job_cluster_key", "task_key", "name");
    private static final List<String> SIZES =
            List.of("node_type_id", "instance_pool_id", "num_workers", "autoscale", "spark_conf");

    private Databricks() {}

    /** The name that an object gives to the clusters inside it. */
    static Optional<String> nameIn(Node object, Manifest manifest) {
        return NAMES.stream()
                .flatMap(key -> manifest.known(object, key).stream())
                .findFirst();
    }

    static boolean read(Node object, String outerName, Manifest manifest) {
        Node cluster = Lookup.at(object, "new_cluster").orElse(object);
        if (!cluster.fields().containsKey("spark_version") || SIZES.stream().noneMatch(cluster.fields()::containsKey)) {
            return false;
        }
        JobDraft job = manifest.add(object);
        job.site("platform", "databricks");
        manifest.settings(job, cluster, "", "spark_conf");
        manifest.known(cluster, "cluster_name")
                .or(() -> nameIn(object, manifest))
                .or(() -> Optional.of(outerName))
                .filter(name -> !name.isEmpty())
                .ifPresent(job::name);
        manifest.known(cluster, "spark_version").ifPresent(runtime -> job.release("databricks", runtime));
        if (Lookup.at(object, "spark_python_task")
                .or(() -> Lookup.at(object, "python_wheel_task"))
                .isPresent()) {
            job.language("python");
        } else if (Lookup.at(object, "spark_jar_task").isPresent()) {
            job.language("jvm");
        }
        Lookup.at(object, "spark_submit_task", "parameters")
                .ifPresent(list -> new SubmitCommand(
                                manifest.words(list), 0, Launcher.SUBMIT, SubmitCommand.Style.LIST, job)
                        .read(manifest.variables()));
        manifest.cluster(job, cluster);
        return true;
    }
}
