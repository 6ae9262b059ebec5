package sparkfit.facts;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sparkfit.spark.Container;
import sparkfit.spark.Ignored;
import sparkfit.spark.JavaOptions;
import sparkfit.spark.Key;
import sparkfit.spark.Manager;
import sparkfit.spark.Master;
import sparkfit.spark.Reading;
import sparkfit.spark.Settings;
import sparkfit.spark.Size;
import sparkfit.spark.Tie;

/**
 * Settings that Spark accepts one by one and refuses together.
 *
 * @param remedy the least change that Spark accepts; empty if there is none
 */
public record SettingConflict(String key, String description, Map<String, String> remedy) {

    /** Spark's own defaults have the timeout at this many heartbeats. */
    private static final int HEARTBEATS_PER_TIMEOUT = 12;

    /** Takes the network timeout's place in the search for lost executors. */
    private static final String OWN_EXECUTOR_TIMEOUT = "spark.storage.blockManagerHeartbeatTimeoutMs";

    public static List<SettingConflict> in(Config config) {
        Settings settings = config.settings();
        List<SettingConflict> conflicts = new ArrayList<>();
        if (settings.deployment().on(Manager.MESOS)
                && settings.deployment().version().atLeast(4, 0)) {
            conflicts.add(new SettingConflict(
                    "", "Spark " + settings.deployment().version() + " no longer runs on Mesos", Map.of()));
        }
        if (config.master().deployMode().isPresent()
                && settings.deployment().version().atLeast(3, 0)) {
            conflicts.add(modeInMaster(config));
        }
        if (!config.readable()) {
            return conflicts;
        }
        unusedButParsed(config, conflicts);
        for (Setting entry : config.entries()) {
            String refusal = JavaOptions.refusalOnlyIn(settings.deployment().version(), entry.key(), entry.value());
            if (refusal != null) {
                conflicts.add(new SettingConflict(
                        entry.key(),
                        entry.key() + " is \"" + entry.value() + "\", but " + refusal,
                        Map.of(entry.key(), JavaOptions.accepted(entry.key(), entry.value()))));
            }
        }
        if (settings.flag(Key.OFF_HEAP) && settings.number(Key.OFF_HEAP_SIZE) < 1) {
            conflicts.add(noOffHeap(config.get(Key.OFF_HEAP_SIZE.id())));
        }
        long leastDriver = config.leastHeapMiB("driver");
        if (settings.whole(Key.DRIVER_HEAP) < leastDriver) {
            conflicts.add(of(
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
            conflicts.add(
                    moveHeartbeat
                            ? of(Key.HEARTBEAT_INTERVAL, description, timeout / HEARTBEATS_PER_TIMEOUT)
                            : of(Key.NETWORK_TIMEOUT, description, Math.max(1000, heartbeat) * HEARTBEATS_PER_TIMEOUT));
        } else if (settings.number(Key.TIMEOUT_INTERVAL) > timeout
                && settings.deployment().version().atLeast(3, 0)
                && !config.has(OWN_EXECUTOR_TIMEOUT)) {
            conflicts.add(of(
                    Key.TIMEOUT_INTERVAL,
                    "Spark looks for lost executors every "
                            + Key.TIMEOUT_INTERVAL.write(settings.number(Key.TIMEOUT_INTERVAL)) + " but "
                            + Key.NETWORK_TIMEOUT.id() + " is only " + Key.NETWORK_TIMEOUT.write(timeout),
                    timeout));
        }
        Container driver = Container.driver(settings);
        if (driver != null && driver.totalMiB() < 0) {
            Key overhead = settings.deployment().clusterMode() ? Key.DRIVER_OVERHEAD : Key.MASTER_OVERHEAD;
            conflicts.add(of(overhead, "A negative overhead takes the driver's container below zero", (double)
                    Container.defaultDriverOverhead(settings, driver.heapMiB())));
        }
        if (driver != null && settings.number(Key.DRIVER_CPU_LIMIT) < driver.milliCores()) {
            conflicts.add(of(
                    Key.DRIVER_CPU_LIMIT,
                    "The driver pod's CPU limit is below its request of "
                            + Key.DRIVER_CPU_LIMIT.write((double) driver.milliCores()),
                    (double) driver.milliCores()));
        }
        if (driver != null) {
            limitBelow(driver, Tie.DRIVER_MEMORY_LIMIT, config).ifPresent(conflicts::add);
        }
        limitBelow(Container.executor(settings, 1), Tie.EXECUTOR_MEMORY_LIMIT, config)
                .ifPresent(conflicts::add);
        return conflicts;
    }

    /** Kubernetes rejects a pod whose memory limit is below its request. */
    private static Optional<SettingConflict> limitBelow(Container pod, String key, Config config) {
        String request = Size.format(pod.totalMiB());
        return Size.parseTyped(config.get(key))
                .filter(limit -> limit.mib() < pod.totalMiB())
                .map(limit -> new SettingConflict(
                        key,
                        key + " is " + Size.format(limit.mib()) + " but the pod requests " + request,
                        Map.of(key, request)));
    }

    private static SettingConflict modeInMaster(Config config) {
        Map<String, String> remedy = new LinkedHashMap<>(Map.of(Master.KEY, "yarn"));
        if (!config.states(Master.DEPLOY_MODE_KEY)) {
            remedy.put(Master.DEPLOY_MODE_KEY, config.job().deployMode());
        }
        return new SettingConflict(
                Master.KEY,
                "The master is " + config.master().url() + ", but from Spark 3 it must be yarn alone",
                remedy);
    }

    /** Keys that this manager has no use for, and that stop the job all the same. */
    private static void unusedButParsed(Config config, List<SettingConflict> conflicts) {
        Settings settings = config.settings();
        for (Setting entry : config.entries()) {
            Key key = Key.named(entry.key());
            if (key == null || entry.ignoredBecause() == null) {
                continue;
            }
            String refusal = null;
            if (key == Key.INSTANCES && entry.number() < 1) {
                refusal = "Spark expects a value above 0";
            } else if (Ignored.parsedEverywhere(settings, key)) {
                refusal = Reading.of(key, entry.value(), settings.deployment()).refusal();
            }
            if (refusal != null) {
                conflicts.add(new SettingConflict(
                        key.id(),
                        key.id() + " has no effect here, but it is \"" + entry.value() + "\" and " + refusal,
                        Map.of(key.id(), entry.inherited() ? key.write(1) : "")));
            }
        }
    }

    /** Spark wants at least a mebibyte. A small bare number was meant as mebibytes, and is read as bytes. */
    private static SettingConflict noOffHeap(String size) {
        if (size.matches("[1-9][0-9]{0,5}")) {
            return of(
                    Key.OFF_HEAP_SIZE,
                    "The off-heap size is " + size + ", which Spark reads as bytes",
                    Double.parseDouble(size));
        }
        return of(Key.OFF_HEAP, "Off-heap memory is enabled with a size " + (size.isEmpty() ? "of 0" : "under 1m"), 0);
    }

    private static SettingConflict of(Key key, String description, double remedy) {
        return new SettingConflict(key.id(), description, Map.of(key.id(), key.write(remedy)));
    }
}
