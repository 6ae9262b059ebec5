package sparkfit.conformance.suite;

import java.util.Map;
import sparkfit.conformance.model.Manager;

/**
 * The usual formula: keep 1 core and 1 GiB of each machine, give an executor 5 cores and its share of the memory, a
 * tenth of the heap being overhead, and leave one executor's place to the driver. It is stretched in its own favour:
 * small machines get fewer cores, and mixed ones the smallest share.
 */
final class Textbook {
    private static final int CORES = 5;

    private Textbook() {}

    static Map<String, String> conf(Site site) {
        int cores = CORES;
        for (Site.Machines machines : site.machines()) {
            cores = Math.min(cores, machines.cores() - 1);
        }
        int places = 0;
        int shareMiB = Integer.MAX_VALUE;
        for (Site.Machines machines : site.machines()) {
            int perNode = (machines.cores() - 1) / cores;
            places += machines.count() * perNode;
            shareMiB = Math.min(shareMiB, (machines.memoryGiB() - 1) * 1024 / perNode);
        }
        int executors = Math.max(1, places - 1);
        boolean byCores = site.manager() == Manager.STANDALONE;
        return Map.of(
                "spark.executor.cores",
                Integer.toString(cores),
                "spark.executor.memory",
                Math.max(1, shareMiB * 10 / 11 / 1024) + "g",
                byCores ? "spark.cores.max" : "spark.executor.instances",
                Integer.toString(byCores ? executors * cores : executors));
    }
}
