package sparkfit.facts.sizing;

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

    public static Proposal recipe(Shape shape) {
        return new Proposal(shape, Kind.RECIPE);
    }

    public static Proposal layout(Shape shape) {
        return new Proposal(shape, Kind.LAYOUT);
    }

    public static Proposal draft(Shape shape) {
        return new Proposal(shape, Kind.DRAFT);
    }

    public static Proposal lastResort(Shape shape) {
        return new Proposal(shape, Kind.LAST_RESORT);
    }
}
