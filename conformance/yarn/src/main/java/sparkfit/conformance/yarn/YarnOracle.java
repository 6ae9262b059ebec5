package sparkfit.conformance.yarn;

import org.apache.hadoop.yarn.server.webproxy.ProxyCA;
import sparkfit.conformance.model.Cluster;
import sparkfit.conformance.model.Grant;
import sparkfit.conformance.model.Placement;
import sparkfit.conformance.model.Wire;

/** Answers each {@link Placement} with what the CapacityScheduler grants. Ask in runs of equal settings. */
public final class YarnOracle {
    private final ProxyCA authority = new ProxyCA();
    private Cluster.Yarn settings;
    private ResourceManager manager;

    private YarnOracle() {}

    public static void main(String[] args) {
        Wire.serve(Placement.class, new YarnOracle()::place);
    }

    private Grant place(Placement placement) throws Exception {
        Cluster cluster = placement.cluster();
        // Parts of YARN are static, so one ResourceManager lives at a time.
        if (!cluster.yarn().equals(settings)) {
            if (manager != null) {
                manager.stop();
            } else {
                authority.init();
            }
            settings = cluster.yarn();
            manager = new ResourceManager(settings, authority);
        }
        return manager.place(cluster.groups(), placement.demand());
    }
}
