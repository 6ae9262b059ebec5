package sparkfit.eventlog;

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
import java.util.TreeMap;
import java.util.stream.Collectors;
import sparkfit.facts.Cluster;
import sparkfit.facts.Form;
import sparkfit.facts.Job;
import sparkfit.facts.Metrics;
import sparkfit.facts.Origin;
import sparkfit.facts.Value;
import sparkfit.input.job.Described;
import sparkfit.input.job.Site;
import sparkfit.spark.Key;
import sparkfit.spark.Manager;
import sparkfit.spark.Master;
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
                .filter(run -> seen.add(run.identity()))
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
        (settings.local() ? settings.conf() : latest.confAsRun())
                .forEach((key, value) -> conf.put(key, new Value(value, origin)));
        if (settings.local()) {
            String threads = latest.executorCores() > 0 ? Integer.toString(latest.executorCores()) : "*";
            conf.put(Master.KEY, new Value("local[" + threads + "]", origin));
        }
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
                List.of(),
                Set.of(),
                Form.DESCRIPTION);
        Cluster logged = cluster(Map.of());
        return new Described(withRuns(job), logged).on(given.orElse(logged));
    }

    /**
     * A job from a file, with these runs in place of its metrics. Where nothing is known of its cluster, the log stands
     * in: what the latest run had and the file does not state counts as the cluster's defaults.
     */
    public Described beside(Described described) {
        Job job = withRuns(described.job());
        Cluster own = described.cluster();
        Map<String, String> unstated = new TreeMap<>(latest.confAsRun());
        unstated.keySet().removeAll(job.conf().keySet());
        Cluster logged = cluster(unstated);
        boolean known = own.nodesKnown()
                || !own.platform().isEmpty()
                || latest.settings().local()
                || described
                        .writtenFor()
                        .filter(meant -> meant.manager() != logged.clusterManager())
                        .isPresent();
        return known ? described.with(job) : described.with(job).on(logged);
    }

    /** What the code sets overrides any file or flag, so those keys take the code's values and stay. */
    private Job withRuns(Job stated) {
        Map<String, String> setInCode = new TreeMap<>(latest.settings().conf());
        setInCode.keySet().retainAll(latest.settings().setInCode());
        Map<String, Value> conf = new LinkedHashMap<>(stated.conf());
        setInCode.forEach((key, value) -> conf.put(key, new Value(value, new Origin(latest.log(), 0))));
        Job job = stated.withConf(conf).holding(setInCode.keySet(), "the job's code sets it");
        List<Metrics> metrics = runs.stream()
                .map(run -> run.metrics().observed(differences(run, job), List.of()))
                .toList();
        Metrics heaviest = metrics.get(0);
        return job.withMetrics(heaviest.observed(heaviest.observedWith(), metrics.subList(1, metrics.size())))
                .assuming(caveats());
    }

    private Cluster cluster(Map<String, String> defaults) {
        Site site = new Site(Origin.NOWHERE);
        Manager manager = latest.settings().manager();
        SparkVersion version = latest.version();
        if (manager != null) {
            site.state("manager", manager.id());
        }
        if (version != null && (version.supported() || !version.atLeast(OLDEST.major(), OLDEST.minor()))) {
            site.state("sparkVersion", (version.supported() ? version : OLDEST).toString());
        }
        Map<String, Value> values = new LinkedHashMap<>();
        defaults.forEach((key, value) -> values.put(key, new Value(value, Origin.NOWHERE)));
        return site.defaults(values).cluster();
    }

    /** The sizing keys in which a run differed from the job. Under a local master the job's own decide nothing. */
    private static Map<String, Optional<String>> differences(RecordedRun run, Job job) {
        Map<String, String> ran = run.confAsRun();
        Map<String, Optional<String>> differences = new HashMap<>();
        for (String key : Key.names()) {
            Value stated = job.conf().get(key);
            if (job.local() || !Objects.equals(ran.get(key), stated == null ? null : stated.text())) {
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
            caveats.add("the job's code sets " + String.join(", ", setInCode) + ", which no flag can change");
        }
        SparkVersion version = latest.version();
        if (version != null && !version.supported()) {
            caveats.add("the log is from Spark " + version + ", which sparkfit has no model of");
        }
        return List.copyOf(caveats);
    }
}
