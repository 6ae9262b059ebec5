package sparkfit.facts;

import org.jspecify.annotations.Nullable;
import sparkfit.spark.Resources;

/**
 * Nodes of one size.
 *
 * @param count for an autoscaling group, its maximum
 * @param offeredMilliCores what the manager offers of each node, where that is known; likewise {@code offeredMiB}
 */
public record NodeGroup(
        long count,
        Resources hardware,
        @Nullable Long offeredMilliCores,
        @Nullable Long offeredMiB,
        @Nullable Double pricePerHour) {}
