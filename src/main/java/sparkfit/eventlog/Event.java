package sparkfit.eventlog;

import java.util.Map;

/** What is kept of an event. None holds an error text or a setting that could be secret. */
sealed interface Event {
    record LogStart(String sparkVersion) implements Event {}

    record Environment(RunSettings settings) implements Event {}

    record RunStart(String name, String id, String attempt, long time) implements Event {}

    record RunEnd(long time) implements Event {}

    record StreamStart() implements Event {}

    /** {@code sqlSettings} are the sizing keys of the session that started the job. */
    record JobStart(Map<String, String> sqlSettings) implements Event {}

    record JobEnd(boolean succeeded) implements Event {}

    record ExecutorAdded(String executor, int cores, boolean defaultProfile, long time) implements Event {}

    record ExecutorRemoved(String executor, Loss loss, long time) implements Event {}

    record HeapPeak(String executor, long bytes) implements Event {}

    /** A time that the log does not give is 0. */
    record StageEnd(long stage, String source, int tasks, boolean defaultProfile, long submitted, long completed)
            implements Event {}

    /** One attempt at a task. Its fields are filled as they are parsed; a figure that is absent stays 0. */
    final class TaskEnd implements Event {
        int stageId;
        int stageAttempt;
        int index;
        String executor = "";
        boolean succeeded;
        boolean resubmitted;
        Loss loss = Loss.NONE;
        long launched;
        long finished;
        long runMs;
        long gcMs;
        long diskSpill;
        long memorySpill;
        long shuffleBytes;
        long inputBytes;
        long records;
        long peakHeap;

        long durationMs() {
            return Math.max(0, finished - launched);
        }
    }

    /** One number for an attempt at a stage. */
    static long stageKey(int id, int attempt) {
        return (long) id << Integer.SIZE | Integer.toUnsignedLong(attempt);
    }
}
