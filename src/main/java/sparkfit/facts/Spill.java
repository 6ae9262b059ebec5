package sparkfit.facts;

/**
 * A stage that spilled enough to be worth a change, with three estimates of the tasks that would end that.
 *
 * @param tasksBySize by the size of its data on disk; 0 where that is unknown
 * @param tasksToFit by the size of its data in memory; 0 where that is unknown
 */
public record Spill(RunStage stage, double tasksBySize, double tasksToFit, double fewestTasks) {
    public double tasksWanted() {
        return Math.max(Math.max(tasksBySize, tasksToFit), fewestTasks);
    }

    /** Whether a setting that may change gives the stage those tasks. */
    public boolean canSplitIn(Config config) {
        return symptom().needingTasks(tasksWanted()).curableIn(config);
    }

    public Symptom symptom() {
        return Symptom.of("spill", stage, stage.taskTimePercent());
    }

    /** To be cured by this many times the heap that each task had. */
    public Symptom needingHeap(double factor) {
        return symptom().needing("heap", stage.run().shape().heapPerSlotMiB() * factor);
    }
}
