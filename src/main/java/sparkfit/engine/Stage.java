package sparkfit.engine;

import java.util.Locale;

/** The steps of a pass in which rules fire. Each is an agenda group. */
enum Stage {
    DERIVE,
    JUDGE,
    PROPOSE,
    SETTLE;

    private final String group = name().toLowerCase(Locale.ROOT);

    String group() {
        return group;
    }
}
