package sparkfit.input;

import java.util.Map;
import java.util.Optional;
import sparkfit.facts.Cluster;
import sparkfit.facts.Job;
import sparkfit.facts.Origin;
import sparkfit.facts.ProblemException;

/** A job, and the cluster that its file gives it. Where the file gives none, the cluster's nodes are unknown. */
public record Described(Job job, Cluster cluster, Optional<WrittenFor> writtenFor) {
    public Described(Job job, Cluster cluster) {
        this(job, cluster, Optional.empty());
    }

    public Described on(Cluster other) {
        return new Described(job, other, writtenFor);
    }

    /** The cluster to judge the job against. Sizes and keys mean other things to another manager, so that is refused. */
    public Cluster requireMatchingCluster() {
        if (writtenFor.isPresent() && writtenFor.get().manager() != cluster.clusterManager()) {
            throw new ProblemException(
                    writtenFor.get().origin(),
                    job.name() + " is written for " + writtenFor.get().manager().title()
                            + " but its cluster's manager is "
                            + cluster.clusterManager().title()
                            + ", so it was not judged; give it a cluster of its kind");
        }
        return cluster;
    }

    /** Unless the job names a manager already, it is for this one; so then is a cluster that nothing is known of. */
    Described meantFor(WrittenFor stated) {
        if (writtenFor.isPresent()) {
            return this;
        }
        Node manager = Node.scalar("manager", Origin.NOWHERE, stated.manager().id());
        return new Described(
                job,
                cluster.nodesKnown()
                        ? cluster
                        : ClusterReader.withoutNodes(
                                Node.mapping("cluster", Origin.NOWHERE, Map.of("manager", manager))),
                Optional.of(stated));
    }
}
