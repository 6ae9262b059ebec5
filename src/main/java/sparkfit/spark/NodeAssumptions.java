package sparkfit.spark;

import org.apache.commons.lang3.Strings;

/** The opening words of the assumptions about nodes. A report that does not check fit leaves these out. */
public final class NodeAssumptions {
    public static final String NONE_KNOWN = "no nodes are known, so fit was not checked";
    public static final String RESERVE = "a node keeps ";
    public static final String ROUNDING = "containers round up to ";
    public static final String NO_MAXIMUM = "one container may fill a node";

    private NodeAssumptions() {}

    public static boolean include(String phrase) {
        return Strings.CS.startsWithAny(phrase, NONE_KNOWN, RESERVE, ROUNDING, NO_MAXIMUM);
    }
}
