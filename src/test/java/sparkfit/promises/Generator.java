package sparkfit.promises;

import static sparkfit.promises.Keys.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;

/** Makes one cluster and job from a seed. Most values are ones that people write; some are mistakes they make. */
final class Generator {
    private static final List<Limit> LIMITS = List.of(Limit.values());

    private final SplittableRandom random;
    private final Map<String, String> conf = new TreeMap<>();

    private Generator(long seed) {
        random = new SplittableRandom(seed);
    }

    /** Every third job falls under one of the team's rules. */
    static Scenario sometimesLimited(int seed) {
        Scenario job = new Generator(seed).scenario();
        return seed % 3 == 0 ? job.under(LIMITS.get(seed / 3 % LIMITS.size()).label()) : job;
    }

    private Scenario scenario() {
        Site site = site();
        String language = oneOf("jvm", "jvm", "python", "python", "r");
        if (chance(88)) {
            size(site);
            extras(site, language);
        }
        allocation();
        if (chance(15)) {
            mistake();
        }
        List<String> workload = some(7, List.of("memory-heavy", "io-bound", "bursty", "interactive", "streaming"));
        if (language.equals("python") && chance(30)) {
            workload.add("python-udfs");
        }
        return new Scenario(
                site,
                language,
                // Standalone runs only a JVM driver in cluster mode.
                chance(70) && (language.equals("jvm") || !site.is("standalone")),
                workload,
                conf,
                some(chance(25) ? 30 : 0, List.copyOf(conf.keySet())),
                some(3, List.of("thin-executor", "fat-executor", "heap-cap", "idle-cluster", "executors-do-not-fit")),
                chance(25) ? metrics() : Map.of(),
                Map.of(),
                "");
    }

    private Site site() {
        String manager = oneOf("yarn", "yarn", "yarn", "kubernetes", "kubernetes", "standalone", "mesos");
        List<Site.Group> groups = new ArrayList<>(List.of(group()));
        while (chance(15)) {
            groups.add(group());
        }
        Map<String, String> defaults = new TreeMap<>();
        if (chance(12)) {
            some(50, List.of(Map.entry(CORES, "4"), Map.entry(HEAP, "9486m"), Map.entry(DYNAMIC, "true")))
                    .forEach(each -> defaults.put(each.getKey(), each.getValue()));
        }
        return new Site(
                manager,
                oneOf(24, 30, 31, 32, 33, 34, 35, 35, 35, manager.equals("mesos") && chance(90) ? 35 : 40, 35),
                groups,
                chance(10) ? oneOf(4, 16, 50, 200) : 0,
                chance(10) ? oneOf(8, 64, 200, 1000) * 1024 : 0,
                chance(60)
                        ? Site.Yarn.STOCK
                        : new Site.Yarn(oneOf(1, 32, 512, 1024, 2048), oneOf(0, 0, 8192, 24576), chance(50)),
                oneOf("", "", "", "true", "false"),
                oneOf("", "", "", manager.equals("kubernetes") ? "" : "true", "false"),
                defaults);
    }

    private Site.Group group() {
        long cores = oneOf(2, 4, 4, 8, 8, 12, 16, 16, 16, 32, 48, 64, 96);
        long memory = cores * oneOf(2, 4, 4, 4, 8, 16) * 1024;
        long count = oneOf(1, 2, 3, 6, 6, 10, 20, 100);
        return chance(20)
                ? new Site.Group(count, cores, memory, cores - random.nextInt(2), memory * oneOf(75, 80, 93) / 100)
                : new Site.Group(count, cores, memory, 0, 0);
    }

    private void size(Site site) {
        int cores = oneOf(1, 1, 2, 3, 4, 4, 4, 5, 5, 6, 8, 16, 32);
        int count = oneOf(1, 2, 3, 4, 6, 10, 17, 40, 200);
        maybe(88, CORES, cores);
        maybe(90, HEAP, chance(70) ? cores * oneOf(1, 2, 3, 4, 8) + "g" : oneOf("512m", "2500m", "19G", "32g", "60g"));
        maybe(site.handsOutCores() ? 15 : 80, INSTANCES, count);
        maybe(site.handsOutCores() ? 70 : 2, CORES_MAX, count * cores + oneOf(0, 0, 1));
        maybe(25, OVERHEAD, oneOf("256m", "512", "1g", "2g", "4096", "8g"));
        maybe(4, OLD_OVERHEAD, oneOf("600", "3g"));
        maybe(site.is("mesos") ? 25 : 0, MESOS_OVERHEAD, oneOf(300, 2048));
        maybe(7, FACTOR, oneOf(0.05, 0.1875, 0.3));
        maybe(site.is("kubernetes") ? 10 : 0, POD_FACTOR, oneOf(0.1, 0.25));
        maybe(3, MIN_OVERHEAD, "1g");
        maybe(site.is("kubernetes") ? 30 : 1, CPU_REQUEST, cores * oneOf(500, 900, 1000) + "m");
        maybe(site.is("kubernetes") ? 25 : 1, CPU_LIMIT, oneOf(cores, cores, cores + 1, 2));
    }

    private void extras(Site site, String language) {
        maybe(10, TASK_CPUS, oneOf(1, 2, 2, 3, 4));
        if (chance(10)) {
            maybe(90, OFF_HEAP, true);
            maybe(90, OFF_HEAP_SIZE, oneOf("512m", "2g", "16g"));
        }
        maybe(language.equals("python") ? 20 : 1, PYSPARK, oneOf("512m", "2g", "6g"));
        maybe(6, JAVA_OPTIONS, oneOf("-Xms1g", "-XX:+UseG1GC -Xms4g", "-Xms" + conf.getOrDefault(HEAP, "1g")));
        maybe(site.release() >= 30 ? 4 : 0, GPUS, 1);
        maybe(30, DRIVER_HEAP, oneOf("2g", "4g", "8g", "20g"));
        maybe(12, DRIVER_CORES, oneOf(1, 2, 4));
        maybe(5, DRIVER_OVERHEAD, oneOf("512m", "2g"));
        maybe(35, PARTITIONS, oneOf(8, 200, 1000, 10_000));
    }

    private void allocation() {
        if (chance(25)) {
            conf.put(DYNAMIC, "true");
            maybe(50, MIN, oneOf(0, 1, 2, 10));
            maybe(30, INITIAL, oneOf(1, 4, 30));
            maybe(70, MAX, oneOf(2, 5, 20, 100, 1000));
            maybe(30, TRACKING, chance(80));
            maybe(30, SERVICE, chance(80));
        }
    }

    private void mistake() {
        Map.Entry<String, String> mistake = oneOf(
                Map.entry(HEAP, oneOf("1.5g", "4Gi", "4096", "8 g", "lots", "256m")),
                Map.entry(CORES, oneOf("0", "2.5", "four")),
                Map.entry(INSTANCES, oneOf("0", "-1", "ten")),
                Map.entry(OVERHEAD, oneOf("1.5g", "10%")),
                Map.entry(DRIVER_HEAP, oneOf("4gb", "2.5g", "300m")),
                Map.entry(DYNAMIC, "yes"),
                Map.entry(FRACTION, "1.5"),
                Map.entry(JAVA_OPTIONS, "-Xmx8g -XX:+UseG1GC"),
                Map.entry(SLIPS.get(random.nextInt(SLIPS.size())), "4"));
        conf.put(mistake.getKey(), mistake.getValue());
    }

    private Map<String, String> metrics() {
        Map<String, String> metrics = new TreeMap<>();
        some(
                        22,
                        List.of(
                                Map.entry("gcPercent", oneOf("2", "25")),
                                Map.entry("diskSpill", oneOf("0g", "40g")),
                                Map.entry("largestShuffle", oneOf("1g", "900g")),
                                Map.entry("largestBroadcast", oneOf("20m", "1g")),
                                Map.entry("peakHeap", oneOf("1g", "6g")),
                                Map.entry("containerKills", oneOf("0", "4")),
                                Map.entry("heapOutOfMemory", oneOf("0", "2"))))
                .forEach(each -> metrics.put(each.getKey(), each.getValue()));
        return metrics;
    }

    private void maybe(int percent, String key, Object value) {
        if (chance(percent)) {
            conf.put(key, value.toString());
        }
    }

    private <T> List<T> some(int percent, List<T> choices) {
        List<T> chosen = new ArrayList<>(choices);
        chosen.removeIf(each -> !chance(percent));
        return chosen;
    }

    @SafeVarargs
    private <T> T oneOf(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }
}
