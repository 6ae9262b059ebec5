package sparkfit.promises;

import java.util.ArrayList;
import java.util.List;

/**
 * Packs containers on an empty cluster node by node, apart from the product's arithmetic.
 *
 * @param drivers the driver or application master, if one runs on the cluster
 */
record Placement(Site site, List<Request> drivers) {
    record Request(long milliCores, long memoryMiB) {}

    /** The memory that a request takes up. YARN rounds it up, but not past its maximum. */
    long booked(long memoryMiB) {
        long step = site.is("yarn") ? site.yarn().minimumMiB() : 1;
        long rounded = -Math.floorDiv(-memoryMiB, step) * step;
        return memoryMiB <= maximumMiB() ? Math.min(rounded, maximumMiB()) : rounded;
    }

    /** The executors that are placed whichever node the driver lands on. */
    long executors(Request executor, boolean countCores) {
        if (!grantable(executor) || !drivers.stream().allMatch(this::grantable)) {
            return 0;
        }
        Request driver = drivers.stream()
                .map(each -> new Request(each.milliCores(), booked(each.memoryMiB())))
                .findFirst()
                .orElse(new Request(0, 0));
        List<Long> outcomes = new ArrayList<>();
        for (Site.Group host : site.groups()) {
            Request rest = minus(offer(host), driver);
            if (rest.memoryMiB() >= 0 && (!countCores || rest.milliCores() >= 0)) {
                long placed = holds(rest, executor, countCores) - holds(offer(host), executor, countCores);
                for (Site.Group group : site.groups()) {
                    placed += group.count() * holds(offer(group), executor, countCores);
                }
                outcomes.add(placed);
            }
        }
        Request quota =
                new Request(orNoLimit(site.quotaCores()) * 1000, Math.min(orNoLimit(site.quotaMiB()), queueMiB()));
        return Math.min(outcomes.stream().min(Long::compare).orElse(0L), holds(minus(quota, driver), executor, true));
    }

    /** All the nodes' memory, which YARN rounds down to its minimum allocation. */
    private long queueMiB() {
        long total = site.groups().stream()
                .mapToLong(group -> group.count() * offer(group).memoryMiB())
                .sum();
        return site.is("yarn") ? total - total % site.yarn().minimumMiB() : total;
    }

    /** A node less its reserve: a core, and 1 GiB or on Kubernetes a tenth. A lone node seats a driver too. */
    Request offer(Site.Group group) {
        if (group.offeredMiB() > 0) {
            return new Request(group.offeredCores() * 1000, group.offeredMiB());
        }
        long reserve = Math.max(1024, site.is("kubernetes") ? (group.memoryMiB() + 9) / 10 : 0);
        boolean lone = site.groups().size() == 1 && group.count() == 1 && group.cores() == 2;
        boolean yields =
                lone && !drivers.isEmpty() && (!site.is("yarn") || site.yarn().countsCores());
        long milliCores = !yields ? 1000 : site.is("kubernetes") ? 500 : 0;
        return new Request(group.cores() * 1000 - milliCores, group.memoryMiB() - reserve);
    }

    private long holds(Request free, Request executor, boolean countCores) {
        long byMemory = free.memoryMiB() / booked(executor.memoryMiB());
        return Math.max(0, countCores ? Math.min(byMemory, free.milliCores() / executor.milliCores()) : byMemory);
    }

    private boolean grantable(Request request) {
        return request.memoryMiB() <= maximumMiB()
                && site.groups().stream().anyMatch(group -> offer(group).milliCores() >= request.milliCores());
    }

    private long maximumMiB() {
        long largestNode = site.groups().stream()
                .mapToLong(group -> offer(group).memoryMiB())
                .max()
                .orElseThrow();
        return Math.min(largestNode, orNoLimit(site.is("yarn") ? site.yarn().maximumMiB() : 0));
    }

    private static Request minus(Request whole, Request part) {
        return new Request(whole.milliCores() - part.milliCores(), whole.memoryMiB() - part.memoryMiB());
    }

    private static long orNoLimit(long stated) {
        return stated == 0 ? 1L << 40 : stated;
    }
}
