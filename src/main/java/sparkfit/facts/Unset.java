package sparkfit.facts;

/** The number that a rule sees where there is none. */
final class Unset {
    /** It is below every other number. NaN would not do, since Drools' two compilers compare it differently. */
    static final double NUMBER = Double.NEGATIVE_INFINITY;

    private Unset() {}

    static double ifNaN(double number) {
        return Double.isNaN(number) ? NUMBER : number;
    }
}
