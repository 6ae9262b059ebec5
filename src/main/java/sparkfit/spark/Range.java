package sparkfit.spark;

/** The values that Spark accepts for a key, once it has read them. */
enum Range {
    ANY("any value"),
    POSITIVE("a value above 0"),
    NOT_NEGATIVE("a value of 0 or more"),

    BELOW_ONE("a value from 0 to below 1"),
    UP_TO_ONE("a value above 0 and at most 1");

    private final String expected;

    Range(String expected) {
        this.expected = expected;
    }

    String expected() {
        return expected;
    }

    boolean holds(double value) {
        return Double.isFinite(value)
                && switch (this) {
                    case ANY -> true;
                    case POSITIVE -> value > 0;
                    case NOT_NEGATIVE -> value >= 0;

                    case BELOW_ONE -> value >= 0 && value < 1;
                    case UP_TO_ONE -> value > 0 && value <= 1;
                };
    }
}
