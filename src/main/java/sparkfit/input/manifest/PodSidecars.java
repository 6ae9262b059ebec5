package sparkfit.input.manifest;

import java.util.List;
import java.util.Optional;
import sparkfit.facts.Unmodelled;
import sparkfit.input.dump.Quantity;
import sparkfit.input.job.JobDraft;
import sparkfit.input.tree.Lookup;
import sparkfit.input.tree.Node;
import sparkfit.spark.Resources;
import sparkfit.spark.Sidecars;
import sparkfit.spark.Size;

/** Adds up the requests of the sidecars that the Kubeflow operator puts into a job's pods. */
record PodSidecars(Node spec, JobDraft job, Manifest manifest) {
    /** {@code path} leads to the spec in its file. */
    void read(String path) {
        job.sidecars(new Sidecars(of("executor", path), of("driver", path)));
    }

    private Resources of(String role, String path) {
        long milliCores = 0;
        double mib = 0;
        Optional<Node> sidecars = Lookup.at(spec, role, "sidecars");
        for (Node sidecar : sidecars.map(Node::asList).orElse(List.of())) {
            if (Lookup.at(sidecar, "resources").filter(manifest::templated).isPresent()) {
                job.unmodelled(Unmodelled.placement(
                        path + "." + role + ".sidecars", sidecars.orElseThrow().origin()));
            } else {
                milliCores += request(sidecar, "cpu").map(Quantity::milliCores).orElse(0L);
                mib += request(sidecar, "memory").map(Quantity::mib).orElse(0.0);
            }
        }
        Resources sum = new Resources(milliCores, (long) Math.ceil(mib));
        if (!sum.equals(Resources.NONE)) {
            job.assume("sidecars add " + milliCores + "m of CPU and " + Size.format(sum.memoryMiB()) + " to each "
                    + role + " pod");
        }
        return sum;
    }

    /** Kubernetes takes the limit for a request that is left out. */
    private Optional<Node> request(Node sidecar, String resource) {
        return Lookup.at(sidecar, "resources", "requests", resource)
                .or(() -> Lookup.at(sidecar, "resources", "limits", resource))
                .map(node -> Node.scalar(
                        resource, node.origin(), manifest.value(node).toString()));
    }
}
