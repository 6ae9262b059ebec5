package sparkfit.input.manifest;

import java.util.List;
import java.util.Optional;
import sparkfit.facts.StatedNodes;
import sparkfit.input.dump.Dump;
import sparkfit.input.job.StatedCluster;
import sparkfit.input.tree.Lookup;
import sparkfit.input.tree.Node;
import sparkfit.input.tree.Scalars;

/** The type and count that a platform's own definition of a cluster states, whether or not the type is known. */
final class DumpedNodes {
    private DumpedNodes() {}

    /** Empty unless all the workers are of one type. */
    static Optional<StatedNodes> of(Dump dump, Node definition) {
        List<Node> groups = Lookup.list(dump.description(), "nodes");
        List<String> types = groups.stream()
                .map(group -> Lookup.text(group, "instanceType"))
                .distinct()
                .toList();
        List<Node> counts = groups.stream()
                .map(group -> Lookup.at(group, "count", "max").orElseGet(() -> Lookup.require(group, "count")))
                .toList();
        if (types.size() != 1
                || !StatedCluster.isInstanceType(types.get(0))
                || counts.stream().anyMatch(count -> !count.text().matches("\\d{1,9}"))) {
            return Optional.empty();
        }
        // A Databricks cluster with no workers is judged on its driver's node, and still states none.
        Optional<Node> workers = Lookup.at(definition, "numWorkers")
                .filter(unused -> Lookup.at(definition, "autoscale").isEmpty());
        List<Node> stated = workers.map(List::of).orElse(counts);
        return Optional.of(new StatedNodes(
                Lookup.text(dump.description(), "platform"),
                types.get(0),
                Lookup.require(groups.get(0), "instanceType").origin(),
                stated.stream()
                        .mapToLong(count -> Scalars.whole(count, 0, Integer.MAX_VALUE))
                        .sum(),
                stated.get(0).origin()));
    }
}
