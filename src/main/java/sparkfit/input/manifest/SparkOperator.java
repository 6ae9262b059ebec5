package sparkfit.input.manifest;

import java.util.List;
import java.util.Optional;
import sparkfit.facts.Value;
import sparkfit.input.job.JobDraft;
import sparkfit.input.text.Insertion;
import sparkfit.input.text.Slot;
import sparkfit.input.tree.Lookup;
import sparkfit.input.tree.Mapping;
import sparkfit.input.tree.Node;
import sparkfit.spark.Key;

/** A {@code SparkApplication} of the Kubeflow operator, scheduled or not, or of Apache's. */
final class SparkOperator {
    /** These beat {@code sparkConf}. */
    private static final List<Manifest.Field> FIELDS = List.of(
            Manifest.Field.natural("executor.instances", Key.INSTANCES),
            Manifest.Field.natural("executor.cores", Key.CORES),
            Manifest.Field.string("executor.coreRequest", Key.CPU_REQUEST),
            Manifest.Field.string("executor.coreLimit", Key.CPU_LIMIT),
            Manifest.Field.string("executor.memory", Key.HEAP),
            Manifest.Field.string("executor.memoryOverhead", Key.OVERHEAD),
            Manifest.Field.natural("driver.cores", Key.DRIVER_CORES),
            Manifest.Field.string("driver.coreRequest", Key.DRIVER_CPU_REQUEST),
            Manifest.Field.string("driver.coreLimit", Key.DRIVER_CPU_LIMIT),
            Manifest.Field.string("driver.memory", Key.DRIVER_HEAP),
            Manifest.Field.string("driver.memoryOverhead", Key.DRIVER_OVERHEAD));

    /** The operator passes these on only while the first is true. */
    private static final List<Manifest.Field> ALLOCATION = List.of(
            Manifest.Field.natural("dynamicAllocation.enabled", Key.DYNAMIC),
            Manifest.Field.natural("dynamicAllocation.initialExecutors", Key.INITIAL_EXECUTORS),
            Manifest.Field.natural("dynamicAllocation.minExecutors", Key.MIN_EXECUTORS),
            Manifest.Field.natural("dynamicAllocation.maxExecutors", Key.MAX_EXECUTORS),
            Manifest.Field.natural("dynamicAllocation.shuffleTrackingEnabled", Key.SHUFFLE_TRACKING));

    private static final List<Manifest.Field> FACTOR =
            List.of(Manifest.Field.string("memoryOverheadFactor", Key.POD_OVERHEAD_FACTOR));

    private static final List<String> TYPES = List.of("Java", "Python", "Scala", "R");
    private static final List<String> MODES = List.of("cluster", "client", "in-cluster-client");

    private SparkOperator() {}

    static boolean read(Node object, Manifest manifest) {
        String kind = Lookup.text(object, "kind");
        Optional<Node> spec = kind.equalsIgnoreCase("ScheduledSparkApplication")
                ? Lookup.at(object, "spec", "template")
                : Lookup.at(object, "spec").filter(unused -> kind.equalsIgnoreCase("SparkApplication"));
        if (spec.isEmpty()) {
            return false;
        }
        JobDraft job = manifest.add(object);
        job.site("manager", "kubernetes");
        manifest.known(object, "metadata", "name").ifPresent(job::name);
        Lookup.at(object, "metadata", "labels")
                .ifPresent(labels -> labels.fields()
                        .forEach((label, value) ->
                                job.label(label, manifest.value(value).toString())));
        if (Lookup.text(object, "apiVersion").startsWith("spark.apache.org")) {
            apache(spec.get(), job, manifest);
        } else {
            kubeflow(spec.get(), job, manifest);
        }
        return true;
    }

    private static void apache(Node spec, JobDraft job, Manifest manifest) {
        manifest.settings(job, spec, "", "sparkConf");
        job.language(
                Lookup.at(spec, "pyFiles").isPresent()
                        ? "python"
                        : Lookup.at(spec, "sparkRFiles").isPresent() ? "r" : "jvm");
        job.deployMode(
                manifest.word(job, spec, "deploymentMode", List.of("ClusterMode", "ClientMode"))
                                .filter("ClientMode"::equalsIgnoreCase)
                                .isPresent()
                        ? "client"
                        : "cluster");
        manifest.known(spec, "runtimeVersions", "sparkVersion").ifPresent(job::version);
    }

    private static void kubeflow(Node spec, JobDraft job, Manifest manifest) {
        manifest.fields(job, spec, FACTOR);
        manifest.settings(job, spec, "", "sparkConf");
        manifest.fields(job, spec, FIELDS);
        Optional<Node> enabled = Lookup.at(spec, "dynamicAllocation", "enabled");
        if (enabled.isPresent() && !enabled.get().text().equalsIgnoreCase("false")) {
            if (!job.conf().has(Key.SHUFFLE_TRACKING.id())) {
                job.conf()
                        .set(
                                Key.SHUFFLE_TRACKING.id(),
                                new Value("true", enabled.get().origin()),
                                Slot.fixed("the operator sets it"));
            }
            manifest.fields(job, spec, ALLOCATION);
        }
        boolean sized = job.conf().has(Key.CORES.id()) || job.conf().has(Key.HEAP.id());
        if (sized
                && !job.conf().has(Key.INSTANCES.id())
                && !job.conf().has(Key.MAX_EXECUTORS.id())
                && !job.conf().known(Key.DYNAMIC.id()).orElse("").equalsIgnoreCase("true")) {
            Insertion insertion = job.newKeys();
            job.conf()
                    .set(
                            Key.INSTANCES.id(),
                            new Value("1", job.origin()),
                            new Slot(
                                    count -> insertion.add(Key.INSTANCES.id(), count),
                                    Slot.fixed("it is the operator's default").removal()));
            job.assume("one executor, the operator's default");
        }
        manifest.word(job, spec, "type", TYPES).ifPresent(job::language);
        job.deployMode(manifest.word(job, spec, "mode", MODES).orElse("cluster"));
        manifest.known(spec, "sparkVersion").ifPresent(job::version);
        placement(spec, job, manifest);
        new PodSidecars(spec, job, manifest).read();
    }

    private static void placement(Node spec, JobDraft job, Manifest manifest) {
        for (String role : List.of("", "executor", "driver")) {
            Optional<Node> pod = role.isEmpty() ? Optional.of(spec) : Lookup.at(spec, role);
            String prefix = role.isEmpty() ? "" : role + ".";
            pod.flatMap(each -> Lookup.at(each, "nodeSelector"))
                    .ifPresent(selector -> selector.fields().forEach((label, value) -> {
                        if (manifest.value(value).known()) {
                            manifest.set(
                                    job,
                                    "spark.kubernetes." + prefix + "node.selector." + label,
                                    selector,
                                    value,
                                    Mapping.Type.STRING);
                        }
                    }));
            pod.filter(unused -> !role.isEmpty()).ifPresent(each -> {
                Lookup.at(each, "javaOptions")
                        .ifPresent(options -> manifest.set(
                                job, "spark." + prefix + "extraJavaOptions", each, options, Mapping.Type.STRING));
                Lookup.at(each, "gpu", "quantity")
                        .filter(unused -> !job.conf().has("spark." + prefix + "resource.gpu.amount"))
                        .ifPresent(gpus -> job.conf()
                                .set(
                                        "spark." + prefix + "resource.gpu.amount",
                                        manifest.value(gpus),
                                        gpus.origin(),
                                        Slot.fixed("it is the pod's GPU count")));
            });
        }
        for (Node toleration : Lookup.list(spec, "executor", "tolerations")) {
            String key = Lookup.text(toleration, "key");
            String value = Lookup.text(toleration, "value");
            job.tolerate(key.isEmpty() ? "*" : value.isEmpty() ? key : key + "=" + value);
        }
    }
}
