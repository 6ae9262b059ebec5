package sparkfit.input.platform;

/** What a node or a cluster may be said to have. The bounds lie far outside any real machine. */
public final class Bounds {
    public static final long MIN_MIB = 512;
    public static final long MAX_MIB = 64L << 20;
    public static final long MAX_CORES = 4_096;
    public static final long MAX_NODES = 100_000;

    private Bounds() {}
}
