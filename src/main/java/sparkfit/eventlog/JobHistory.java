package sparkfit.eventlog;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sparkfit.facts.Cluster;
import sparkfit.facts.Job;
import sparkfit.facts.Metrics;
import sparkfit.facts.Origin;
import sparkfit.facts.Value;
import sparkfit.input.ClusterReader;
import sparkfit.input.Described;
import sparkfit.input.Node;
import sparkfit.spark.Key;
import sparkfit.spark.Manager;
import sparkfit.spark.SparkVersion;

/** The runs of one job. Its settings are those of the latest run, and its evidence comes from them all. */
public final class JobHistory {
    private static final SparkVersion OLDEST = new SparkVersion(2, 4);
    private static final Comparator<RecordedRun> HEAVIEST_FIRST = Comparator.comparingLong((RecordedRun run) ->
                    Objects.requireNonNullElse(run.metrics().taskTimeMs(), 0L))
            .reversed();

    private final List<RecordedRun> runs;
    private final RecordedRun latest;

    /** Two copies of one log count as one run. */
    public JobHistory(List<RecordedRun> recorded) {
        Set<String> seen = new HashSet<>();
        runs = recorded.stream()
                .sorted(HEAVIEST_FIRST)
                .filter(run -> seen.add(run.started() == 0 ? run.log() : run.id() + run.started()))
                .toList();
        latest = Collections.max(runs, Comparator.comparingLong(RecordedRun::started));
    }

    /** Groups runs by job, in the order of each job's first log. */
    public static List<JobHistory> of(List<RecordedRun> runs) {
        return runs.stream()
                .collect(Collectors.groupingBy(RecordedRun::jobKey, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(JobHistory::new)
                .toList();
    }

    public RecordedRun latest() {
        return latest;
    }

    /** The job as it last ran, on the given cluster or else on what its log says of one. */
    public Described alone(Optional<Cluster> given) {
        Origin origin = new Origin(latest.log(), 0);
        RunSettings settings = latest.settings();
        Map<String, Value> conf = new LinkedHashMap<>();
        settings.conf().forEach((key, value) -> conf.put(key, new Value(value, origin)));
        Job job = new Job(
                latest.name(),
                origin,
                settings.language(),
                settings.deployMode(),
                latest.streaming() ? Set.of("streaming") : Set.of(),
                Map.of(),
                conf,
                Set.of(),
                Map.of(),
                null,
                List.of());
        return beside(new Described(job, given.orElseGet(this::cluster)));
    }

    /** A job from a file, with these runs in place of its metrics. The log stands in for a cluster that is unknown. */
    public Described beside(Described described) {
        Job job = described.job();
        List<Metrics> metrics = runs.stream()
                .map(run -> run.metrics().observed(differences(run, job), List.of()))
                .toList();
        Metrics heaviest = metrics.get(0);
        List<String> assumptions = new ArrayList<>(job.assumptions());
        assumptions.addAll(caveats());
        return new Described(
                new Job(
                        job.name(),
                        job.origin(),
                        job.language(),
                        job.deployMode(),
                        job.workload(),
                        job.labels(),
                        job.conf(),
                        job.pins(),
                        job.ignores(),
                        heaviest.observed(heaviest.observedWith(), metrics.subList(1, metrics.size())),
                        assumptions),
                described.cluster().nodesKnown() ? described.cluster() : cluster());
    }

    /** Where a worker gives its executor every core, the log shows how many that came to. */
    private Cluster cluster() {
        Map<String, Node> fields = new LinkedHashMap<>();
        Manager manager = latest.settings().local()
                ? Manager.STANDALONE
                : latest.settings().manager();
        SparkVersion version = latest.version();
        if (manager != null) {
            put(fields, "manager", manager.id());
        }
        if (version != null && (version.supported() || !version.atLeast(OLDEST.major(), OLDEST.minor()))) {
            put(fields, "sparkVersion", (version.supported() ? version : OLDEST).toString());
        }
        if (latest.executorCores() > 0 && !latest.settings().conf().containsKey(Key.CORES.id())) {
            Map<String, Node> defaults = new LinkedHashMap<>();
            put(defaults, Key.CORES.id(), Integer.toString(latest.executorCores()));
            fields.put("defaults", Node.mapping("defaults", Origin.NOWHERE, defaults));
        }
        return ClusterReader.withoutNodes(Node.mapping("cluster", Origin.NOWHERE, fields));
    }

    /** The sizing keys in which a run differed from the job. */
    private static Map<String, Optional<String>> differences(RecordedRun run, Job job) {
        Map<String, String> ran = new HashMap<>(run.settings().conf());
        if (run.executorCores() > 0) {
            ran.putIfAbsent(Key.CORES.id(), Integer.toString(run.executorCores()));
        }
        Map<String, Optional<String>> differences = new HashMap<>();
        for (String key : Key.names()) {
            Value stated = job.conf().get(key);
            if (!Objects.equals(ran.get(key), stated == null ? null : stated.text())) {
                differences.put(key, Optional.ofNullable(ran.get(key)));
            }
        }
        return differences;
    }

    private List<String> caveats() {
        Set<String> caveats = new LinkedHashSet<>();
        for (RecordedRun run : runs) {
            run.caveats().forEach(caveat -> caveats.add(runs.size() == 1 ? caveat : "in some runs " + caveat));
        }
        Set<String> setInCode = latest.settings().setInCode();
        if (!setInCode.isEmpty()) {
            caveats.add("the job's code sets " + String.join(", ", setInCode) + ", so a change must be made there");
        }
        SparkVersion version = latest.version();
        if (version != null && !version.supported()) {
            caveats.add("the log is from Spark " + version + ", which sparkfit has no model of");
        }
        return List.copyOf(caveats);
    }

    private static void put(Map<String, Node> fields, String key, String value) {
        fields.put(key, Node.scalar(key, Origin.NOWHERE, value));
    }
}
