package sparkfit.facts;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sparkfit.spark.Size;

/**
 * What a run showed. A null figure is unknown, and fails every comparison in a rule.
 *
 * @param observedWith the keys that differed from the job's in that run; empty for a key that was not set
 */
public record Metrics(
        @Nullable Double gcPercent,
        @Nullable Long gcTimeMs,
        @Nullable Long taskTimeMs,
        @Nullable Long diskSpillBytes,
        @Nullable Long memorySpillBytes,
        @Nullable Long largestShuffleBytes,
        @Nullable Long largestBroadcastBytes,
        @Nullable Long peakHeapBytes,
        @Nullable Long containerKills,
        @Nullable Long heapOutOfMemory,
        Map<String, Optional<String>> observedWith) {
    public Metrics {
        observedWith = Map.copyOf(observedWith);
    }

    /** The spill on disk or, where that is unknown, in memory. Both measure the same data. */
    public @Nullable Double spillMiB() {
        return mib(diskSpillBytes != null ? diskSpillBytes : memorySpillBytes);
    }

    public @Nullable Double largestShuffleMiB() {
        return mib(largestShuffleBytes);
    }

    public @Nullable Double largestBroadcastMiB() {
        return mib(largestBroadcastBytes);
    }

    public @Nullable Double peakHeapMiB() {
        return mib(peakHeapBytes);
    }

    private static @Nullable Double mib(@Nullable Long bytes) {
        return bytes == null ? null : (double) bytes / Size.MIB;
    }
}
