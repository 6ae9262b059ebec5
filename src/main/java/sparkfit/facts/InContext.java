package sparkfit.facts;

/** A fact that leads to the job's settings, the job and its cluster, so that one pattern can ask about them all. */
public interface InContext {
    Config config();

    default Job job() {
        return config().job();
    }

    default Cluster cluster() {
        return config().cluster();
    }
}
