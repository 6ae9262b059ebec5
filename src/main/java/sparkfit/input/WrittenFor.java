package sparkfit.input;

import sparkfit.facts.Origin;
import sparkfit.spark.Manager;

/** The cluster manager that a job was written for, and where that is said. */
public record WrittenFor(Manager manager, Origin origin) {
    static WrittenFor read(Node node) {
        return new WrittenFor(ClusterReader.manager(node), node.origin());
    }
}
