package sparkfit.conformance.suite;

import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import sparkfit.conformance.model.Grant;
import sparkfit.conformance.model.Launch;
import sparkfit.conformance.model.Placement;
import sparkfit.conformance.model.Submission;

/** What really becomes of a job: Spark's verdict, then its manager's. */
final class Reality implements AutoCloseable {
    private final Map<Release, Oracle> sparks = new EnumMap<>(Release.class);
    private final Oracle yarn;

    Reality(Workspace workspace) throws IOException {
        for (Release release : Release.values()) {
            sparks.put(release, new Oracle(workspace, release.module, "sparkfit.conformance.spark.SparkOracle"));
        }
        yarn = new Oracle(workspace, "yarn", "sparkfit.conformance.yarn.YarnOracle");
    }

    /** An accepted launch always has its grant. */
    Launch run(Release release, Submission submission) {
        Launch launch = sparks.get(release).ask(submission, Launch.class);
        if (!launch.accepted()) {
            return launch;
        }
        Grant grant =
                switch (submission.cluster().manager()) {
                    case YARN -> yarn.ask(new Placement(submission.cluster(), launch.demand()), Grant.class);
                    case KUBERNETES -> PodPacker.place(submission.cluster(), launch.demand());
                    case STANDALONE -> launch.grant();
                };
        return new Launch(null, launch.demand(), grant);
    }

    @Override
    public void close() {
        sparks.values().forEach(Oracle::close);
        yarn.close();
    }
}
