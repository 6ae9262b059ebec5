package sparkfit.conformance.suite;

import java.util.Map;
import java.util.TreeMap;
import sparkfit.conformance.model.Manager;
import sparkfit.conformance.model.Submission.Language;

/** Draws well-spelt settings for a cluster. Many ask for too much, and some contradict each other. */
final class Jobs {
    private final Dice dice;
    private final Site site;
    private final Language language;
    private final Site.Machines machines;
    private final Map<String, String> conf = new TreeMap<>();

    Jobs(Dice dice, Site site, Language language) {
        this.dice = dice;
        this.site = site;
        this.language = language;
        machines = dice.pick(site.machines());
    }

    Map<String, String> conf() {
        int cores = dice.chance(8) ? machines.cores() : Math.min(machines.cores(), dice.oneOf(1, 2, 3, 4, 4, 5, 5, 8));
        int perNode = Math.max(1, machines.cores() / cores);
        maybe(88, "executor.cores", cores);
        maybe(12, "task.cpus", dice.oneOf(1, 2, 2, 3));
        memory(machines.memoryGiB() * 1024 / perNode * dice.between(25, 105) / 100);
        count(Math.max(1, machines.count() * perNode * dice.between(20, 130) / 100), cores);
        driver();
        if (site.manager() == Manager.KUBERNETES) {
            maybe(25, "kubernetes.executor.request.cores", cores * dice.oneOf(500, 800, 950, 1000) + "m");
            maybe(15, "kubernetes.executor.limit.cores", Math.max(1, cores + dice.oneOf(-1, 0, 0, 0, 1)));
            maybe(15, "kubernetes.driver.request.cores", dice.oneOf("500m", "1", "1.5"));
            maybe(8, "kubernetes.driver.limit.cores", dice.oneOf("1200m", "2", "4"));
            maybe(12, "kubernetes.memoryOverheadFactor", dice.oneOf("0.1", "0.2", "0.4"));
        }
        maybe(25, "sql.shuffle.partitions", dice.oneOf(8, 200, 2000));
        return conf;
    }

    private void memory(int heapMiB) {
        maybe(92, "executor.memory", heapMiB > 2048 && dice.chance(70) ? heapMiB / 1024 + "g" : heapMiB + "m");
        maybe(25, "executor.memoryOverhead", dice.oneOf("384", "512m", "1g", "2g", "3000", "4g"));
        maybe(5, "yarn.executor.memoryOverhead", dice.oneOf("1024", "2g"));
        maybe(15, "executor.memoryOverheadFactor", dice.oneOf("0.05", "0.1875", "0.2", "0.3"));
        maybe(8, "executor.minMemoryOverhead", dice.oneOf("512m", "1g", "2g"));
        maybe(language == Language.PYTHON ? 45 : 4, "executor.pyspark.memory", dice.oneOf("512m", "1g", "2048"));
        if (dice.chance(16)) {
            maybe(90, "memory.offHeap.enabled", true);
            maybe(90, "memory.offHeap.size", dice.oneOf("512m", "1g", "4g", "1500000000"));
        }
    }

    private void count(int executors, int cores) {
        boolean dynamic = dice.chance(35);
        if (site.manager() == Manager.STANDALONE) {
            maybe(dynamic ? 25 : 75, "cores.max", executors * cores + dice.oneOf(0, 0, 0, 1, -1));
            maybe(15, "executor.instances", executors);
        } else {
            maybe(dynamic ? 15 : 90, "executor.instances", executors);
        }
        if (dynamic) {
            maybe(100, "dynamicAllocation.enabled", true);
            maybe(80, "dynamicAllocation.maxExecutors", Math.max(1, executors * dice.between(80, 200) / 100));
            maybe(50, "dynamicAllocation.minExecutors", dice.between(0, executors));
            maybe(25, "dynamicAllocation.initialExecutors", dice.between(0, executors + 2));
            maybe(30, "dynamicAllocation.shuffleTracking.enabled", dice.chance(50));
            maybe(site.manager() == Manager.KUBERNETES ? 0 : 35, "shuffle.service.enabled", dice.chance(80));
            maybe(15, "decommission.enabled", true);
            maybe(10, "storage.decommission.shuffleBlocks.enabled", dice.chance(50));
        }
    }

    private void driver() {
        maybe(50, "driver.memory", dice.oneOf("512m", "2g", "2g", "4g", "4g", "8g", "16g", "40g"));
        maybe(25, "driver.cores", dice.oneOf(1, 2, 2, 4));
        maybe(10, "driver.memoryOverhead", dice.oneOf("512", "1g", "2g"));
        maybe(6, "driver.memoryOverheadFactor", dice.oneOf("0.2", "0.4"));
        maybe(4, "driver.minMemoryOverhead", "1g");
        if (site.manager() == Manager.YARN) {
            maybe(15, "yarn.am.memory", dice.oneOf("640m", "2g", "4g"));
            maybe(8, "yarn.am.memoryOverhead", dice.oneOf("512", "1g"));
            maybe(8, "yarn.am.cores", 2);
        }
    }

    private void maybe(int percent, String key, Object value) {
        if (dice.chance(percent)) {
            conf.put("spark." + key, value.toString());
        }
    }
}
