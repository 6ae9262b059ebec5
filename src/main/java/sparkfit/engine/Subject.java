package sparkfit.engine;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sparkfit.facts.Cluster;
import sparkfit.facts.Config;
import sparkfit.facts.Job;
import sparkfit.facts.Metrics;
import sparkfit.facts.Value;

/** The job being advised, on its cluster, under these rules. */
record Subject(RuleSet rules, Job job, Cluster cluster) {
    Config config(Map<String, Value> conf, Set<String> pins) {
        return new Config(job, cluster, conf, pins);
    }

    /** The settings of the run that the metrics came from. They stay the same however the job is corrected. */
    @Nullable
    Config observed() {
        Metrics metrics = job.metrics();
        if (metrics == null) {
            return null;
        }
        Map<String, Value> conf = new LinkedHashMap<>(job.conf());
        metrics.observedWith()
                .forEach((key, value) -> value.ifPresentOrElse(
                        text -> conf.put(key, new Value(text, job.origin())), () -> conf.remove(key)));
        return config(conf, Set.of());
    }
}
