package sparkfit.spark;

/**
 * How Spark divides an executor's heap.
 *
 * @param storageMiB the part of the unified pool that is safe from eviction; execution may borrow what is free of it
 */
public record HeapRegions(double reservedMiB, double userMiB, double executionMiB, double storageMiB) {
    private static final long RESERVED_MIB = 300;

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
