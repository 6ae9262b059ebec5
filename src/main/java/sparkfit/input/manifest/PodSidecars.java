package sparkfit.input.manifest;

import java.util.Optional;
import java.util.stream.Stream;
import sparkfit.input.dump.Quantity;
import sparkfit.input.job.JobDraft;
import sparkfit.input.tree.Lookup;
import sparkfit.input.tree.Node;
import sparkfit.spark.Resources;
import sparkfit.spark.Sidecars;
import sparkfit.spark.Size;

/** Adds up the requests of the sidecars that the Kubeflow operator puts into a job's pods. */
record PodSidecars(Node spec, JobDraft job, Manifest manifest) {
    void read() {
        job.sidecars(new Sidecars(of("executor"), of("driver")));
    }

    private Resources of(String role) {
        long milliCores = 0;
        double mib = 0;
        for (Node sidecar : Lookup.list(spec, role, "sidecars")) {
            milliCores += request(sidecar, "cpu").map(Quantity::milliCores).orElse(0L);
            mib += request(sidecar, "memory").map(Quantity::mib).orElse(0.0);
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
        Optional<Node> written = Lookup.at(sidecar, "resources", "requests", resource)
                .or(() -> Lookup.at(sidecar, "resources", "limits", resource));
        boolean templated = Stream.of(
                        Optional.of(sidecar),
                        Lookup.at(sidecar, "resources"),
                        Lookup.at(sidecar, "resources", "requests"),
                        written)
                .flatMap(Optional::stream)
                .anyMatch(node ->
                        node.is(Node.Kind.SCALAR) && !manifest.value(node).known());
        if (templated) {
            job.assume("a sidecar's " + resource + " cannot be known from the file, so it is not counted");
            return Optional.empty();
        }
        return written.map(node ->
                Node.scalar(resource, node.origin(), manifest.value(node).toString()));
    }
}
