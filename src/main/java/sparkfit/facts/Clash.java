package sparkfit.facts;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import sparkfit.spark.Container;
import sparkfit.spark.Key;
import sparkfit.spark.Manager;
import sparkfit.spark.Reading;
import sparkfit.spark.Settings;
import sparkfit.spark.Size;

/**
 * Settings that Spark accepts one by one and refuses together.
 *
 * @param remedy the least change that Spark accepts; empty if there is none
 */
public record Clash(String key, String description, Map<String, String> remedy) {

    /** Spark's own defaults have the timeout at this many heartbeats. */
    private static final int HEARTBEATS_PER_TIMEOUT = 12;

    public static List<Clash> in(Config config) {
        Settings settings = config.settings();
        List<Clash> clashes = new ArrayList<>();
        if (settings.deployment().on(Manager.MESOS)
                && settings.deployment().version().atLeast(4, 0)) {
            clashes.add(
                    new Clash("", "Spark " + settings.deployment().version() + " no longer runs on Mesos", Map.of()));
        }
        if (!config.readable()) {
            return clashes;
        }
        if (settings.flag(Key.OFF_HEAP) && settings.number(Key.OFF_HEAP_SIZE) == 0) {
            clashes.add(of(Key.OFF_HEAP, "Off-heap memory is enabled with a size of 0", 0));
        }
        long leastDriver = config.leastHeapMiB("driver");
        if (settings.whole(Key.DRIVER_HEAP) < leastDriver) {
            clashes.add(of(
                    Key.DRIVER_HEAP,
                    "The driver's heap is " + Size.format(settings.whole(Key.DRIVER_HEAP)) + ", but "
                            + config.leastHeapSource("driver") + " asks for at least " + Size.format(leastDriver),
                    (double) Math.max(leastDriver, Reading.SAFE_HEAP_MIB)));
        }
        double heartbeat = settings.number(Key.HEARTBEAT_INTERVAL);
        double timeout = settings.number(Key.NETWORK_TIMEOUT);
        if (heartbeat >= timeout) {
            String description = "Heartbeats come every " + Key.HEARTBEAT_INTERVAL.write(heartbeat) + " but "
                    + Key.NETWORK_TIMEOUT.id() + " is " + Key.NETWORK_TIMEOUT.write(timeout);
            boolean moveHeartbeat = settings.states(Key.HEARTBEAT_INTERVAL)
                    && !config.pins(Key.HEARTBEAT_INTERVAL.id())
                    && timeout >= 1000;
            clashes.add(
                    moveHeartbeat
                            ? of(Key.HEARTBEAT_INTERVAL, description, timeout / HEARTBEATS_PER_TIMEOUT)
                            : of(Key.NETWORK_TIMEOUT, description, Math.max(1000, heartbeat) * HEARTBEATS_PER_TIMEOUT));
        }
        Container driver = Container.driver(settings);
        if (driver != null && settings.number(Key.DRIVER_CPU_LIMIT) < driver.milliCores()) {
            clashes.add(of(
                    Key.DRIVER_CPU_LIMIT,
                    "The driver pod's CPU limit is below its request of "
                            + Key.DRIVER_CPU_LIMIT.write((double) driver.milliCores()),
                    (double) driver.milliCores()));
        }
        return clashes;
    }

    private static Clash of(Key key, String description, double remedy) {
        return new Clash(key.id(), description, Map.of(key.id(), key.write(remedy)));
    }
}
