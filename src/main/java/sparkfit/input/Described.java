package sparkfit.input;

import sparkfit.facts.Cluster;
import sparkfit.facts.Job;

/** A job, and the cluster that its file gives it. Where the file gives none, the cluster's nodes are unknown. */
public record Described(Job job, Cluster cluster) {
    public Described on(Cluster other) {
        return new Described(job, other);
    }
}
