package sparkfit.input.python;

/** How a statement ends. */
enum Flow {
    NEXT,
    CONTINUED,
    BROKE,
    RETURNED,
    RAISED,
    /** It may have left the loop's round. */
    MAY_HAVE_SKIPPED,
    MAY_HAVE_RETURNED;

    boolean uncertain() {
        return this == MAY_HAVE_SKIPPED || this == MAY_HAVE_RETURNED;
    }

    boolean returns() {
        return this == RETURNED || this == MAY_HAVE_RETURNED;
    }

    /** The end of a branch whose ways end like this and like the other. */
    Flow or(Flow other) {
        if (this == other) {
            return this;
        }
        return returns() || other.returns() ? MAY_HAVE_RETURNED : MAY_HAVE_SKIPPED;
    }
}
