package sparkfit.fleet;

/** The two things that a job can waste. */
enum Measure {
    CORES("Idle core-hours"),
    MEMORY("Unused GiB-hours");

    private static final double MS_PER_HOUR = 3_600_000;
    private static final double MIB_SECONDS_PER_GIB_HOUR = 1024 * 3600;

    final String title;

    Measure(String title) {
        this.title = title;
    }

    double held(Waste waste) {
        return this == CORES ? waste.heldCoreMs() / MS_PER_HOUR : waste.heldMiBSeconds() / MIB_SECONDS_PER_GIB_HOUR;
    }

    double wasted(Waste waste) {
        return this == CORES ? waste.idleCoreMs() / MS_PER_HOUR : waste.unusedMiBSeconds() / MIB_SECONDS_PER_GIB_HOUR;
    }
}
