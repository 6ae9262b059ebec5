package sparkfit.promises;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sparkfit.Advisor;
import sparkfit.engine.Advice;
import sparkfit.engine.Change;
import sparkfit.input.description.Description;

/**
 * A job on a cluster, as the tests know it.
 *
 * @param observedWith the empty text for a key that was not set in the observed run
 * @param limit the label that selects one of the team's rules, or the empty text
 */
record Scenario(
        Site site,
        String language,
        boolean clusterMode,
        List<String> workload,
        Map<String, String> conf,
        List<String> pins,
        List<String> ignores,
        Map<String, String> metrics,
        Map<String, String> observedWith,
        String limit) {

    static Scenario of(Site site, Map<String, String> conf, String... workload) {
        return new Scenario(site, "jvm", true, List.of(workload), conf, List.of(), List.of(), Map.of(), Map.of(), "");
    }

    Advice advisedBy(Advisor advisor) {
        return advisor.advise(Description.parse(yaml(), "job.yaml").jobs().get(0));
    }

    Scenario with(Map<String, String> otherConf) {
        return new Scenario(
                site, language, clusterMode, workload, otherConf, pins, ignores, metrics, observedWith, limit);
    }

    Scenario under(String otherLimit) {
        return new Scenario(
                site, language, clusterMode, workload, conf, pins, ignores, metrics, observedWith, otherLimit);
    }

    /** The job after these changes. Its metrics still belong to the settings that they were observed with. */
    Scenario corrected(List<Change> changes) {
        Map<String, String> after = new TreeMap<>(conf);
        Map<String, String> observed = new TreeMap<>(observedWith);
        for (Change change : changes) {
            if (!Keys.SLIPS.contains(change.key())) {
                observed.putIfAbsent(change.key(), conf.getOrDefault(change.key(), ""));
            }
            after.compute(change.key(), (key, old) -> change.to());
        }
        return new Scenario(site, language, clusterMode, workload, after, pins, ignores, metrics, observed, limit);
    }

    boolean pinsAny(String... keys) {
        return List.of(keys).stream().anyMatch(pins::contains);
    }

    String yaml() {
        String observed = metrics.isEmpty()
                ? ""
                : mapping(metrics).replace("}", ", observedWith: " + mapping(observedWith) + "}");
        return site.yaml()
                + "job:\n"
                + line("language", language)
                + line("deployMode", clusterMode ? "cluster" : "client")
                + line("workload", workload.toString())
                + line("labels", limit.isEmpty() ? "" : "{limit: " + limit + "}")
                + line("conf", mapping(conf))
                + line("pin", pins.toString())
                + line("ignore", mapping(ignores.stream().collect(Collectors.toMap(id -> id, id -> "on purpose"))))
                + line("metrics", observed);
    }

    static String line(String key, String value) {
        return List.of("", "{}", "[]").contains(value) ? "" : "  " + key + ": " + value + "\n";
    }

    static String mapping(Map<String, String> values) {
        return new TreeMap<>(values)
                .entrySet().stream()
                        .map(each -> each.getKey() + ": "
                                + (each.getValue().isEmpty() ? "null" : "'" + each.getValue() + "'"))
                        .collect(Collectors.joining(", ", "{", "}"));
    }
}
