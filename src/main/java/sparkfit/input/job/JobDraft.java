package sparkfit.input.job;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Cluster;
import sparkfit.facts.Flaw;
import sparkfit.facts.Form;
import sparkfit.facts.Job;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;
import sparkfit.input.cluster.ClusterReader;
import sparkfit.input.text.Editor;
import sparkfit.input.text.Insertion;
import sparkfit.input.text.Text;
import sparkfit.input.tree.Node;
import sparkfit.spark.Manager;
import sparkfit.spark.Secrets;
import sparkfit.spark.SparkVersion;

/** What a reader of a native format has learnt of one job. Every such format ends up here. */
public final class JobDraft {
    public static final String MASTER = "spark.master";
    public static final String DEPLOY_MODE = "spark.submit.deployMode";

    private static final Map<String, Manager> MASTERS = Map.of(
            "yarn",
            Manager.YARN,
            "k8s://",
            Manager.KUBERNETES,
            "spark://",
            Manager.STANDALONE,
            "local-cluster",
            Manager.STANDALONE,
            "mesos://",
            Manager.MESOS);

    private final Conf conf = new Conf();
    private final Origin origin;
    private final Map<String, Node> site = new LinkedHashMap<>();
    private final List<Flaw> flaws = new ArrayList<>();
    private final List<String> assumptions = new ArrayList<>();
    private final Set<String> tolerations = new HashSet<>();
    private final Map<String, String> labels = new HashMap<>();
    private String name;
    private Form.Kind kind = Form.Kind.SUBMISSION;
    private @Nullable String language;
    private @Nullable String deployMode;
    private Optional<SparkVersion> version = Optional.empty();
    private Optional<Cluster> cluster = Optional.empty();
    private Insertion insertion = Insertion.NOWHERE;
    private boolean replacesDefaults;
    private int lastLine;

    public JobDraft(String name, Origin origin) {
        this.name = name;
        this.origin = origin;
        lastLine = origin.line();
    }

    public Conf conf() {
        return conf;
    }

    public Origin origin() {
        return origin;
    }

    /** Takes the name unless it is unknown. */
    public void name(Text other) {
        if (other.known()) {
            name(other.toString());
        }
    }

    /** Takes the name unless it is blank, or holds a secret as a signed address does. */
    public void name(String other) {
        boolean secret = StringUtils.containsAny(other, "=:") && Secrets.hides("", other);
        name = other.isBlank() || secret ? name : other.strip();
    }

    /** The job's own properties file takes the place of the cluster's defaults. */
    public void replacesDefaults() {
        replacesDefaults = true;
    }

    /** The settings are defaults for many jobs. */
    public void servesManyJobs() {
        kind = Form.Kind.DEFAULTS;
    }

    /** Takes a language, or a kind of job or session such as {@code pyspark}; any other is JVM. */
    public void language(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        language = lower.startsWith("py") ? "python" : lower.equals("r") || lower.startsWith("sparkr") ? "r" : "jvm";
    }

    /** Takes the language from the name of the application's file, if that shows it. */
    public void application(Text file) {
        String extension = StringUtils.substringAfterLast(file.toString(), '.').toLowerCase(Locale.ROOT);
        if (List.of("py", "r", "jar").contains(extension)) {
            language(extension);
        }
    }

    /** The mode that holds unless a setting names another. */
    public void deployMode(String mode) {
        deployMode = mode;
    }

    public void label(String label, String value) {
        labels.put(label, value);
    }

    public void serverless() {
        kind = Form.Kind.SERVERLESS;
    }

    /** The release of Spark that the job runs. */
    public void version(String text) {
        version = SparkVersion.parse(text).filter(SparkVersion::supported);
        if (version.isEmpty()) {
            assume("Spark " + text + " is outside 2.4 to 4.x, so it is not judged as that");
        }
    }

    /** The release of a platform, which gives that of Spark. */
    public void release(String platform, String release) {
        try {
            version = Optional.of(
                    nodeless(Map.of("platform", scalar("platform", platform), "release", scalar("release", release)))
                            .version());
            if (site.containsKey("platform")) {
                site("release", release);
            }
        } catch (ProblemException unknown) {
            assume("the release " + release + " is not known");
        }
    }

    /** The defaults of the job's cluster. One that is unknown is so for the job too. */
    public void inherit(Conf defaults) {
        Map<String, Node> known = new LinkedHashMap<>();
        defaults.values()
                .forEach((key, value) ->
                        defaults.known(key).ifPresent(text -> known.put(key, Node.scalar(key, value.origin(), text))));
        site.put("defaults", Node.mapping("defaults", origin, known));
        conf.inheritUnknown(defaults);
    }

    public Insertion newKeys() {
        return insertion;
    }

    public void tolerate(String taint) {
        tolerations.add(taint);
    }

    /** States a key of the cluster as a description would, such as {@code platform} or {@code sparkVersion}. */
    public void site(String key, String value) {
        site.put(key, scalar(key, value));
    }

    /** The cluster that the file describes in full. */
    public void cluster(Cluster described) {
        cluster = Optional.of(described);
    }

    public void flaw(String word, String description, Origin at) {
        flaws.add(new Flaw(word, description, at));
    }

    public void assume(String phrase) {
        if (!assumptions.contains(phrase)) {
            assumptions.add(phrase);
        }
    }

    public void newKeysGo(Insertion where) {
        insertion = where;
    }

    /** The job's text reaches at least this far. */
    public void reaches(Origin end) {
        lastLine = Math.max(lastLine, end.line());
    }

    int lastLine() {
        return lastLine;
    }

    public Described build() {
        List<String> assumed = new ArrayList<>(assumptions);
        if (language == null) {
            assumed.add("a JVM job");
        }
        String mode = deployModeIn(conf)
                .or(() -> Optional.ofNullable(deployMode))
                .orElseGet(() -> {
                    assumed.add("client mode");
                    return "client";
                });
        Job job = new Job(
                name,
                origin,
                language == null ? "jvm" : language,
                mode.equalsIgnoreCase("cluster") ? "cluster" : "client",
                Set.of(),
                labels,
                conf.values(),
                Set.of(),
                Map.of(),
                null,
                assumed,
                tolerations,
                new Form(kind, replacesDefaults, conf.unresolved(), flaws, Map.of()));
        Map<String, Node> stated = new LinkedHashMap<>(site);
        if (!stated.containsKey("platform")) {
            managerIn(conf).ifPresent(manager -> stated.putIfAbsent("manager", scalar("manager", manager.id())));
        }
        Cluster own = cluster.orElseGet(() -> nodeless(stated));
        Optional<WrittenFor> writtenFor = Optional.of(new WrittenFor(own.clusterManager(), origin))
                .filter(unused -> stated.containsKey("platform") || stated.containsKey("manager"));
        return new Described(job, own, writtenFor, version, new Editor(conf.slots(), insertion, Insertion.NOWHERE))
                .on(own);
    }

    /** The deploy mode that Spark's own keys state. */
    public static Optional<String> deployModeIn(Conf conf) {
        return conf.known(DEPLOY_MODE)
                .or(() -> Optional.of(conf.written(MASTER))
                        .filter(master -> master.matches("yarn-(cluster|client)"))
                        .map(master -> master.substring("yarn-".length())));
    }

    /** The manager that the master names. */
    public static Optional<Manager> managerIn(Conf conf) {
        String master = conf.written(MASTER);
        return MASTERS.entrySet().stream()
                .filter(start -> master.startsWith(start.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private Cluster nodeless(Map<String, Node> keys) {
        return ClusterReader.withoutNodes(Node.mapping("the cluster", origin, keys));
    }

    private Node scalar(String key, String value) {
        return Node.scalar(key, origin, value);
    }
}
