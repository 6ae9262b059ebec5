package sparkfit.input.job;

import sparkfit.facts.Origin;
import sparkfit.input.cluster.ClusterReader;
import sparkfit.input.tree.Node;
import sparkfit.spark.Manager;

/** The cluster manager that a job was written for, and where that is said. */
public record WrittenFor(Manager manager, Origin origin) {
    public static WrittenFor read(Node node) {
        return new WrittenFor(ClusterReader.manager(node), node.origin());
    }
}
