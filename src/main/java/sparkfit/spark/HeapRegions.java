package sparkfit.spark;

import org.apache.commons.lang3.math.NumberUtils;

/**
 * How Spark divides an executor's heap.
 *
 * @param storageMiB the part of the unified pool that is safe from eviction; execution may borrow what is free of it
 */
public record HeapRegions(double reservedMiB, double userMiB, double executionMiB, double storageMiB) {
    /** Takes the place of the 300m that Spark reserves, in bytes. */
    public static final String RESERVED_KEY = "spark.testing.reservedMemory";

    /** With this key set to anything, Spark reserves nothing. */
    public static final String TESTING_KEY = "spark.testing";

    private static final long RESERVED_MIB = 300;

    /** Spark refuses a heap under one and a half times what it reserves. A reserve that cannot be read may be nothing. */
    public static long leastHeapMiB(String reservedBytes, boolean testing) {
        long bytes = NumberUtils.toLong(reservedBytes, testing || !reservedBytes.isEmpty() ? 0 : RESERVED_MIB * Size.MIB);
        return (long) Math.ceil(1.5 * bytes / Size.MIB);
    }

    public static HeapRegions of(Settings settings, long heapMiB) {
        long usable = Math.max(0, heapMiB - RESERVED_MIB);
        double unified = usable * settings.number(Key.MEMORY_FRACTION);
        double storage = unified * settings.number(Key.STORAGE_FRACTION);
        return new HeapRegions((double) (heapMiB - usable), usable - unified, unified - storage, storage);
    }

    /** The heap whose unified pool has this size. */
    public static double heapFor(Settings settings, double unifiedMiB) {
        return RESERVED_MIB + unifiedMiB / settings.number(Key.MEMORY_FRACTION);
    }

    public double unifiedMiB() {
        return executionMiB + storageMiB;
    }
}
