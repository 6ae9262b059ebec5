package sparkfit.rules;

import java.util.Locale;

/** The steps of a pass in which rules fire. Each is an agenda group. */
public enum Stage {
    DERIVE,
    JUDGE,
    PROPOSE,
    SETTLE;

    private final String group = name().toLowerCase(Locale.ROOT);

    public String group() {
        return group;
    }
}
