package sparkfit.sizing;

import sparkfit.facts.Shape;

/** A shape put forward in place of the job's own. */
public record Proposal(Shape shape, Kind kind) {
    /** Where a shape comes from, which bears on the choice. */
    public enum Kind {
        CURRENT,
        RECIPE,
        /** The recipe's split of a node, at another number of cores. */
        LAYOUT,
        DRAFT,
        /** Takes memory from tasks, because not one slot as large as the job's fits. */
        LAST_RESORT
    }
}
