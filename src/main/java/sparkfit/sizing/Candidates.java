package sparkfit.sizing;

import java.util.List;
import java.util.stream.Stream;
import sparkfit.facts.Shape;

/**
 * The candidates at several widths. They are one fact, since inserting a fact costs more than making a candidate.
 *
 * @param adjusted whether a rule has changed their heaps from those that the target gives
 */
public record Candidates(List<Candidate> all, boolean adjusted) {
    public long largestHeapMiB() {
        return all.stream().mapToLong(Candidate::heapMiB).max().orElse(0);
    }

    /** Those with a heap over the cap, at the cap. */
    public Candidates cutTo(double capMiB) {
        return adjusted(all.stream().filter(each -> each.heapMiB() > capMiB).map(each -> each.withHeap(capMiB)));
    }

    /** Those with a heap within the cap that is a little short of a round size, at that size. */
    public Candidates roundedUpBelow(double capMiB) {
        return adjusted(all.stream()
                .filter(each -> each.heapMiB() <= capMiB && each.roundHeapMiB() != each.heapMiB())
                .map(each -> each.withHeap((double) each.roundHeapMiB())));
    }

    public List<Shape> shapes() {
        return all.stream().map(Candidate::shape).toList();
    }

    public List<Shape> shaved() {
        return all.stream().flatMap(each -> each.shaved().stream()).toList();
    }

    private static Candidates adjusted(Stream<Candidate> candidates) {
        return new Candidates(candidates.toList(), true);
    }
}
