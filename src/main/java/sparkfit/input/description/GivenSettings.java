package sparkfit.input.description;

import java.util.LinkedHashMap;
import java.util.Map;
import sparkfit.facts.Origin;
import sparkfit.facts.Value;
import sparkfit.input.cluster.ClusterReader;
import sparkfit.input.job.ParsedJob;
import sparkfit.input.tree.Node;
import sparkfit.spark.Master;

/** Settings from the command line. They are read as the {@code conf} of a description is. */
public final class GivenSettings {

    private final ParsedJob stated;

    /** {@code origin} is what findings on these settings point to. */
    public GivenSettings(Map<String, String> settings, Origin origin) {
        Map<String, Node> conf = new LinkedHashMap<>();
        settings.forEach((key, value) -> conf.put(key, Node.scalar(key, origin, value)));
        Node job = Node.mapping("job", Origin.NOWHERE, Map.of("conf", Node.mapping("conf", origin, conf)));
        stated = JobReader.read(job, ClusterReader.UNKNOWN, Map.of());
    }

    /** The job that has these settings and no others. */
    public ParsedJob alone() {
        return stated;
    }

    /** The job with these settings in place of its own values for the same keys. */
    public ParsedJob over(ParsedJob parsed) {
        Map<String, Value> given = stated.job().conf();
        String mode = (given.containsKey(Master.DEPLOY_MODE_KEY) ? stated : parsed)
                .job()
                .deployMode();
        ParsedJob changed = parsed.with(parsed.job().overriddenBy(given, mode));
        return stated.writtenFor().map(changed::withManager).orElseGet(() -> changed.on(parsed.cluster()));
    }
}
