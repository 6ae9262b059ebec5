package sparkfit.fleet;

/** The two things that a job can waste. */
enum Measure {
    CORES("Idle core-hours"),
    MEMORY("Unused GiB-hours");

    final String title;

    Measure(String title) {
        this.title = title;
    }

    double held(Waste waste) {
        return this == CORES ? waste.heldCoreHours() : waste.heldGiBHours();
    }

    double wasted(Waste waste) {
        return this == CORES ? waste.idleCoreHours() : waste.unusedGiBHours();
    }
}
