package sparkfit.conformance.model;

/** What a node offers or a container asks for. */
public record Resources(long milliCores, long memoryMiB) {
    public static Resources ofCores(long cores, long memoryMiB) {
        return new Resources(cores * 1000, memoryMiB);
    }

    public int cores() {
        return Math.toIntExact(milliCores / 1000);
    }
}
