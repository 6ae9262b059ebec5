package sparkfit.sizing;

/** Present where the job may have the whole cluster, and so gets the recipe. */
public record WholeCluster() {}
