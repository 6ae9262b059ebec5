package sparkfit.promises;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A cluster as the tests know it. Sizes are MiB, and 0 or the empty text stands for a value that is not stated.
 *
 * @param release Spark's version, as 35 for 3.5
 */
record Site(
        String manager,
        int release,
        List<Group> groups,
        long quotaCores,
        long quotaMiB,
        Yarn yarn,
        String shared,
        String shuffleService,
        Map<String, String> defaults) {

    record Group(long count, long cores, long memoryMiB, long offeredCores, long offeredMiB) {
        String yaml() {
            String offer = offeredMiB == 0
                    ? ""
                    : ", allocatable: {cores: %d, memory: %dm}".formatted(offeredCores, offeredMiB);
            return "{count: %d, cores: %d, memory: %dm%s}".formatted(count, cores, memoryMiB, offer);
        }
    }

    record Yarn(long minimumMiB, long maximumMiB, boolean countsCores) {
        static final Yarn STOCK = new Yarn(1024, 0, false);

        String yaml() {
            String maximum = maximumMiB == 0 ? "" : ", maximumAllocation: " + maximumMiB + "m";
            return "{minimumAllocation: %dm, countsCores: %s%s}".formatted(minimumMiB, countsCores, maximum);
        }
    }

    static Site of(String manager, long nodes, long cores, long memoryGiB) {
        List<Group> groups = List.of(new Group(nodes, cores, memoryGiB * 1024, 0, 0));
        return new Site(manager, 35, groups, 0, 0, Yarn.STOCK, "", "", Map.of());
    }

    boolean is(String name) {
        return manager.equals(name);
    }

    boolean handsOutCores() {
        return is("standalone") || is("mesos");
    }

    boolean dedicated() {
        return shared.equals("false");
    }

    String yaml() {
        String quota = (quotaCores == 0 ? "" : "cores: " + quotaCores + ", ")
                + (quotaMiB == 0 ? "" : "memory: " + quotaMiB + "m");
        return "cluster:\n"
                + Scenario.line("manager", manager)
                + Scenario.line("sparkVersion", release / 10 + "." + release % 10 + ".1")
                + Scenario.line("nodes", groups.stream().map(Group::yaml).collect(Collectors.joining(", ", "[", "]")))
                + Scenario.line("quota", "{" + quota + "}")
                + Scenario.line("yarn", is("yarn") && !yarn.equals(Yarn.STOCK) ? yarn.yaml() : "")
                + Scenario.line("shared", shared)
                + Scenario.line("shuffleService", shuffleService)
                + Scenario.line("defaults", Scenario.mapping(defaults));
    }
}
