package sparkfit.report;

import static sparkfit.engine.Template.fill;

import java.util.List;
import sparkfit.facts.Shape;
import sparkfit.spark.HeapRegions;

/** One node's packing and one heap's regions, as bars of text. */
final class Pictures {
    private static final int BAR = 64;

    private Pictures() {}

    static List<String> node(Packing packing) {
        Shape shape = packing.shape();
        double scale = (double) BAR / packing.hardware().memoryMiB();
        StringBuilder bar = new StringBuilder();
        for (int executor = 0; executor < packing.executors() && bar.length() < BAR; executor++) {
            double start = (double) executor * shape.containerMiB();
            // Too many executors to draw one by one run together.
            if (executor > 0 && shape.containerMiB() * scale >= 4) {
                bar.append('|');
            }
            extend(bar, '#', (start + shape.heapMiB()) * scale);
            extend(bar, '+', (start + shape.containerMiB()) * scale);
        }
        extend(bar, '.', packing.offer().memoryMiB() * scale);
        extend(bar, 'r', BAR);
        return List.of(
                "[" + bar + "]",
                fill(
                        "{executor}: # heap{}{}, r {} for the system; {} of {core} in use",
                        packing.executors(),
                        shape.containerMiB() > shape.heapMiB() ? ", + overhead" : "",
                        packing.freeMiB() > 0 ? ", . " + rough((double) packing.freeMiB()) + " free" : "",
                        rough((double) packing.reservedMiB()),
                        packing.executors() * shape.requestedCores(),
                        packing.hardware().cores()));
    }

    static List<String> heap(Shape shape) {
        HeapRegions regions = shape.regions();
        double scale = (double) BAR / shape.heapMiB();
        StringBuilder bar = new StringBuilder();
        extend(bar, 'r', Math.max(1, regions.reservedMiB() * scale));
        extend(bar, 'u', (regions.reservedMiB() + regions.userMiB()) * scale);
        extend(bar, 'e', BAR - regions.storageMiB() * scale);
        extend(bar, 's', BAR);
        double share = regions.unifiedMiB() / shape.slotsPerExecutor();
        return List.of(
                "[" + bar + "]",
                fill(
                        "r {} reserved, u {} user, e {} execution, s {} storage; each task gets {} to {}",
                        rough(regions.reservedMiB()),
                        rough(regions.userMiB()),
                        rough(regions.executionMiB()),
                        rough(regions.storageMiB()),
                        rough(share / 2),
                        rough(share)));
    }

    private static String rough(double mib) {
        return mib < 1024 ? fill("{}m", Math.round(mib)) : fill("{}g", mib / 1024);
    }

    private static void extend(StringBuilder bar, char mark, double toColumn) {
        bar.append(String.valueOf(mark).repeat((int) Math.max(0, Math.min(BAR, Math.round(toColumn)) - bar.length())));
    }
}
