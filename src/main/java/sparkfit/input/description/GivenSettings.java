package sparkfit.input.description;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import sparkfit.facts.Job;
import sparkfit.facts.Origin;
import sparkfit.input.cluster.ClusterReader;
import sparkfit.input.job.ParsedJob;
import sparkfit.input.tree.Node;

/** Settings from the command line. They are read as the {@code conf} of a description is. */
public final class GivenSettings {
    private static final String DEPLOY_MODE = "spark.submit.deployMode";

    private final ParsedJob stated;

    /** {@code origin} is what findings on these settings point to. */
    public GivenSettings(Map<String, String> settings, Origin origin) {
        Map<String, Node> conf = new LinkedHashMap<>();
        settings.forEach((key, value) -> conf.put(key, Node.scalar(key, origin, value)));
        Node job = Node.mapping("job", Origin.NOWHERE, Map.of("conf", Node.mapping("conf", origin, conf)));
        stated = Description.job(job, ClusterReader.UNKNOWN, Map.of());
    }

    /** The job that has these settings and no others. */
    public ParsedJob alone() {
        return stated;
    }

    /** The job with these settings in place of its own values for the same keys. */
    public ParsedJob over(ParsedJob described) {
        Job given = stated.job();
        Job job = described
                .job()
                .overriddenBy(
                        given.conf(), (given.conf().containsKey(DEPLOY_MODE) ? given : described.job()).deployMode());
        if (stated.writtenFor().isEmpty()) {
            return described.with(job).on(described.cluster());
        }
        return new ParsedJob(
                        job,
                        described.cluster(),
                        Optional.empty(),
                        described.version(),
                        described.editor(),
                        described.application())
                .meantFor(stated.writtenFor().get());
    }
}
