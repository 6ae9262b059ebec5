package sparkfit.conformance.model;

/** The cluster managers that have an oracle. */
public enum Manager {
    YARN,
    KUBERNETES,
    STANDALONE
}
