package sparkfit.conformance.suite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import sparkfit.conformance.model.Cluster;
import sparkfit.conformance.model.Demand;
import sparkfit.conformance.model.Grant;
import sparkfit.conformance.model.Resources;

/** Stands in for the Kubernetes scheduler, which is no Java: a pod goes where both of its requests are free. */
final class PodPacker {
    private PodPacker() {}

    static Grant place(Cluster cluster, Demand demand) {
        List<Resources> nodes = new ArrayList<>();
        cluster.groups().forEach(group -> nodes.addAll(Collections.nCopies(group.count(), group.offer())));
        List<Integer> counts = new ArrayList<>();
        for (int landing = 0; landing < nodes.size(); landing++) {
            List<Resources> free = new ArrayList<>(nodes);
            if (demand.driver() == null || book(free, landing, demand.driver())) {
                counts.add(fill(free, demand));
            }
        }
        return new Grant(
                demand.executor().memoryMiB(),
                counts.stream().min(Integer::compare).orElse(0));
    }

    private static int fill(List<Resources> free, Demand demand) {
        int placed = 0;
        for (int node = 0; node < free.size(); node++) {
            while (placed < demand.ceiling() && book(free, node, demand.executor())) {
                placed++;
            }
        }
        return placed;
    }

    private static boolean book(List<Resources> free, int node, Resources pod) {
        Resources left = new Resources(
                free.get(node).milliCores() - pod.milliCores(), free.get(node).memoryMiB() - pod.memoryMiB());
        boolean fits = left.milliCores() >= 0 && left.memoryMiB() >= 0;
        if (fits) {
            free.set(node, left);
        }
        return fits;
    }
}
